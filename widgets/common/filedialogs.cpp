#include "widgets/common/filedialogs.h"

#include "engine/base/result.h"

#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace taxoscope {

QString askSavePath(QWidget *parent, const QString &title, const QString &filter, const QString &suggestion)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString &chosen) { dialog.setDefaultSuffix(chosen.section(u'.', -1).chopped(1)); });
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = dialog.selectedFiles().value(0);
        if (filter.contains(u"*."_s + QFileInfo(path).suffix() + u')', Qt::CaseInsensitive))
            return path;
        // As in "gain v1.2". If that file exists, the dialog has yet to ask.
        const QString whole = path + u'.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(whole))
            return whole;
        dialog.selectFile(whole);
    }
    return {};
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
