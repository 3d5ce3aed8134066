#include "widgets/common/filedialogs.h"

#include "engine/base/result.h"

#include <QFileDialog>

namespace taxoscope {

QString askSavePath(QWidget *parent, const QString &title, const QString &filter, const QString &suggestion)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString &chosen) { dialog.setDefaultSuffix(chosen.section(u'.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString askForTable(QWidget *parent, const QString &title)
{
    return QFileDialog::getOpenFileName(parent, title, {}, Tr::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
}

QString askForLabelledFolder(QWidget *parent)
{
    return QFileDialog::getExistingDirectory(parent, Tr::tr("Open a Folder with a Subfolder for Each Class"));
}

} // namespace taxoscope
