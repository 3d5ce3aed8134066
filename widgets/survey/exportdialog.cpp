#include "widgets/survey/exportdialog.h"

#include "engine/project/document.h"
#include "engine/session/session.h"
#include "widgets/common/controls.h"
#include "widgets/common/filedialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace taxoscope {
namespace {

QString filtersOf(const ExportFormat &format)
{
    const QString title = format.title.text().section(QRegularExpression(u" ?[(（]"_s), 0, 0);
    QStringList filters;
    for (const QString &file : format.files)
        filters.append(u"%1 (*.%2)"_s.arg(title, QFileInfo(file).suffix()));
    return filters.join(u";;");
}

} // namespace

ExportDialog::ExportDialog(Document &document, int independence, QWidget *parent)
    : QDialog(parent)
    , m_document(document)
    , m_independence(independence)
    , m_format(new QComboBox(this))
    , m_places(new QComboBox(this))
    , m_reviewer(new QLineEdit(QSettings().value("reviewer").toString(), this))
    , m_status(makePlainLabel(this))
    , m_progress(makeProgressBar(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Export Results"));
    resize(QSize(32, 18) * fontMetrics().height());
    for (const ExportFormat &each : exportFormats())
        m_format->addItem(each.title.text(), each.name);
    m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value("exportFormat"))));
    m_format->setAccessibleName(tr("Format"));
    m_places->addItems({tr("Exact"), tr("Blurred to about 10 km"), tr("Left out")});
    m_places->setAccessibleName(tr("Coordinates"));
    m_places->setToolTip(tr("Exact places can lead collectors and poachers to rare species"));
    m_places->setCurrentIndex(std::clamp(QSettings().value("coordinates").toInt(), 0, m_places->count() - 1));
    m_reviewer->setAccessibleName(tr("Reviewer"));
    m_reviewer->setPlaceholderText(tr("Your name, for Darwin Core and Camtrap DP"));
    m_status->setObjectName(u"exportStatus"_s);
    m_status->setAlignment(Qt::AlignTop);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_start = buttons->addButton(tr("&Export"), QDialogButtonBox::ActionRole);
    auto *form = new QFormLayout;
    form->addRow(tr("&Format"), m_format);
    form->addRow(tr("C&oordinates"), m_places);
    form->addRow(tr("&Reviewer"), m_reviewer);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_status, 1);
    layout->addWidget(m_progress);
    layout->addWidget(buttons);
    m_start->setDefault(true);

    connect(m_format, &QComboBox::currentIndexChanged, this, [this] { showStatus(format().summary.text()); });
    connect(m_start, &QPushButton::clicked, this, &ExportDialog::start);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showStatus(format().summary.text());
}

const ExportFormat &ExportDialog::format() const
{
    return exportFormats().at(static_cast<std::size_t>(m_format->currentIndex()));
}

void ExportDialog::showStatus(const QString &text, bool isBusy)
{
    m_status->setText(text);
    m_status->setMinimumHeight(m_status->heightForWidth(width() - (2 * fontMetrics().height())));
    m_progress->setVisible(isBusy);
    m_start->setEnabled(!isBusy);
    m_format->setEnabled(!isBusy);
}

std::optional<Destination> ExportDialog::askForDestination()
{
    const ExportFormat &chosen = format();
    if (chosen.target == ExportFormat::Target::BesidePhotos)
        return Destination();
    const QString path = chosen.target == ExportFormat::Target::Folder
        ? QFileDialog::getExistingDirectory(this, tr("Choose a Folder for the Export"))
        : askSavePath(this, chosen.title.text(), filtersOf(chosen), chosen.files.first());
    if (path.isEmpty())
        return std::nullopt;
    const bool mustAsk =
        chosen.target == ExportFormat::Target::Folder && !chosen.check({path}) && chosen.check({path, true});
    if (mustAsk
        && QMessageBox::question(this, {}, tr("That folder holds an earlier export. Replace its tables?"))
            != QMessageBox::Yes)
        return std::nullopt;
    return Destination{path, true};
}

void ExportDialog::start()
{
    const Session &session = m_document.session();
    if (session.activity().kind != Activity::Kind::Idle || session.isPaused()) {
        if (QMessageBox::question(this, {}, tr("Some answers are still to come, or may change. Export what there is?"))
            != QMessageBox::Yes)
            return;
    }
    const std::optional<Destination> destination = askForDestination();
    if (!destination)
        return;
    QSettings().setValue("exportFormat", m_format->currentData());
    QSettings().setValue("coordinates", m_places->currentIndex());
    QSettings().setValue("reviewer", m_reviewer->text());
    showStatus(tr("Exporting…"), true);
    const SurveyOptions options{.places = static_cast<SurveyOptions::Places>(m_places->currentIndex()),
                                .independence = m_independence,
                                .reviewer = m_reviewer->text().simplified()};
    m_writing.start(
        [source = Survey::Source::of(session, m_document.workspace()), options, to = *destination,
         chosen = &format()](const Worker::Job &job) {
            return chosen->check(to).and_then(
                [&] { return chosen->run(Survey(source, options), {to.path, to.overwrites, job.stop()}); });
        },
        [this, path = destination->path](const Result<Notes> &notes) {
            const QString done = path.isEmpty() ? tr("Done.") : tr("Written to %1.").arg(path);
            showStatus(notes ? (QStringList(done) + *notes).join(u"\n\n") : notes.error());
        });
}

} // namespace taxoscope
