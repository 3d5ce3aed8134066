#pragma once

#include <QDialog>

namespace taxoscope {

/// The pages of `docs/`, which the program carries so that they are there in the field. Deletes itself.
class ManualDialog : public QDialog
{
    Q_OBJECT

public:
    explicit ManualDialog(QWidget *parent);
};

} // namespace taxoscope
