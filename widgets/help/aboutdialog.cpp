#include "widgets/help/aboutdialog.h"

#include "engine/base/versions.h"
#include "engine/encoder/runtime.h"
#include "widgets/common/controls.h"
#include "widgets/common/looks.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QThread>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString aboutText(Runtime runtime)
{
    const Result<Runtime> device = runtime.resolved();
    const QStringList paragraphs{
        Tr::tr("Identifies photos against any label hierarchy, without training. The source is under the MIT licence; "
               "libraries and models have licences of their own."),
        Tr::tr("Device: %1. Cores: %L2. System: %3.")
                .arg(device ? device->description() : device.error())
                .arg(QThread::idealThreadCount())
                .arg(QSysInfo::prettyProductName())
            + u'\n' + libraryVersions().join(u", "),
        Tr::tr("If you publish results, please cite the papers whose methods it follows:"),
        u"Tong Liang and Jim Davis (2025). Making Better Mistakes in CLIP-Based Zero-Shot Classification with Hierarchy-Aware Language Prompts. arXiv:2503.02248."_s,
        u"Shubham Parashar, Zhiqiu Lin, Yanan Li and Shu Kong (2023). Prompting Scientific Names for Zero-Shot Species Recognition. EMNLP 2023. arXiv:2310.09929."_s,
        Tr::tr("The Spanish, French and Chinese interfaces are model-translated.")};
    return paragraphs.join(u"\n\n");
}

} // namespace

QDialog *makeAboutDialog(Runtime runtime, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("About Taxoscope"));
    const int line = dialog->fontMetrics().height();
    auto *icon = new QLabel(dialog);
    icon->setPixmap(dialog->windowIcon().pixmap(QSize(4, 4) * line, dialog->devicePixelRatio()));
    QLabel *title = makePlainLabel(dialog);
    title->setText(QStringLiteral("Taxoscope " TAXOSCOPE_VERSION));
    title->setFont(scaledFont(dialog->font(), 1.6, QFont::DemiBold));
    QLabel *text = makePlainLabel(dialog);
    text->setObjectName(u"about"_s);
    text->setText(aboutText(runtime));
    text->setMinimumWidth(30 * line);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(Tr::tr("C&opy"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
                     [=] { QApplication::clipboard()->setText(title->text() + u"\n\n"_s + text->text()); });

    auto *layout = new QGridLayout(dialog);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(line);
    layout->addWidget(icon, 0, 0, 2, 1, Qt::AlignTop);
    layout->addWidget(title, 0, 1);
    layout->addWidget(text, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    return dialog;
}

} // namespace taxoscope
