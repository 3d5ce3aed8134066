#include "tests/support/driver.h"

#include "app/desktop.h"
#include "engine/base/files.h"
#include "engine/base/language.h"
#include "engine/base/preferences.h"
#include "engine/export/exportformat.h"
#include "engine/project/treeedits.h"
#include "engine/prompts/method.h"
#include "engine/survey/review.h"
#include "tests/support/explorer.h"
#include "tests/support/program.h"

#include <QApplication>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

void choose(const Desktop &desktop, const QString &language)
{
    const QPointer before = &desktop.window();
    QList<QAction *> entries = menuEntries(*before);
    std::ranges::reverse(entries); // past the languages of names
    const auto entry = std::ranges::find(entries, language, &QAction::text);
    QVERIFY(entry != entries.end());
    (*entry)->trigger();
    QTRY_VERIFY(!before);
    QVERIFY(desktop.window().isVisible());
}

QString firstMenu(const Desktop &desktop)
{
    return desktop.window().menuBar()->actions().first()->text().remove(u'&');
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }
    static void cleanup()
    {
        setInterfaceLanguage(u"en"_s);
        QLocale::setDefault(QLocale::c());
    }

    void followTheSystem()
    {
        QCOMPARE(languageFor(QLocale(u"es_MX"_s)), u"es");
        QCOMPARE(languageFor(QLocale(u"fr_CA"_s)), u"fr");
        QCOMPARE(languageFor(QLocale(u"zh_SG"_s)), u"zh_CN");
        QCOMPARE(languageFor(QLocale(u"de_DE"_s)), u"en");
        QCOMPARE(languageFor(QLocale::c()), u"en");
    }

    void switchWhileTheProjectStaysOpen()
    {
        const Scratch scratch;
        Options options = tinyOptions({.labels = u"fox,deer"_s});
        options.paths = {scratch.draw(u"a.png"_s, Qt::red), scratch.draw(u"b.png"_s, Qt::blue)};
        const Desktop desktop(options);
        QTRY_VERIFY(desktop.window().session().currentPrediction());
        desktop.window().document().push(
            {},
            review::deciding(desktop.window().session().list(), {0},
                             Decision::of(desktop.window().session().hierarchy()->node(2))));
        desktop.window().goTo({3, 1, true});
        const QString english = methods().front().summary.text();
        for (const auto &[language, file] :
             {std::pair(u"Français"_s, u"Fichier"_s), {u"Español"_s, u"Archivo"_s}, {u"简体中文"_s, u"文件(F)"_s}}) {
            choose(desktop, language);
            QCOMPARE(firstMenu(desktop), file);
            QCOMPARE_NE(methods().front().summary.text(), english);
            QCOMPARE_NE(QApplication::translate("QPlatformTheme", "Cancel"), u"Cancel");
            QCOMPARE(desktop.window().place().tab, 3);
            QCOMPARE(desktop.window().place().photo, 1);
            QVERIFY(desktop.window().place().presents);
            QCOMPARE(desktop.window().document().workspace().decisions.value(options.paths.first()).name, u"deer");
            QTRY_VERIFY(desktop.window().session().currentPrediction());
        }
        QCOMPARE(preferences::language(), u"zh_CN");
        choose(desktop, u"English"_s);
        QCOMPARE(firstMenu(desktop), u"File");
    }

    void undoAndRedoOutlastASwitch()
    {
        const Desktop desktop(tinyOptions({.labels = u"fox,deer"_s}));
        const auto document = [&]() -> Document & { return desktop.window().document(); };
        const auto classes = [&] { return document().workspace().hierarchy->leaves().size(); };
        QTRY_VERIFY(document().workspace().hierarchy);
        for (const QString &name : {u"hare"_s, u"boar"_s, u"lynx"_s})
            document().push({}, valueOf(treeedits::adding(*document().workspace().hierarchy, rootNode, name)));
        document().undoStack().undo();

        choose(desktop, u"Français"_s);
        QCOMPARE(classes(), 4U);
        document().undoStack().setIndex(0);
        QCOMPARE(classes(), 2U);
        document().undoStack().setIndex(3);
        choose(desktop, u"English"_s);
        QCOMPARE(classes(), 5U);
    }

    void theWindowsAccessKeysDifferInEach()
    {
        for (const QString &code : interfaceLanguages()) {
            setInterfaceLanguage(code);
            Driver driver(tinyOptions());
            QStringList texts;
            for (const QAction *menu : driver.window().menuBar()->actions())
                texts.append(menu->text());
            for (const QLabel *label : driver.window().findChildren<QLabel *>())
                texts.append(label->buddy() && label->isVisible() ? label->text() : QString());
            for (const QTabBar *bar : driver.window().findChildren<QTabBar *>()) {
                for (int tab = 0; tab < bar->count(); ++tab)
                    texts.append(bar->tabText(tab));
            }
            QSet<QKeySequence> keys;
            for (const QString &text : texts.filter(u"&"_s)) {
                QVERIFY2(!keys.contains(QKeySequence::mnemonic(text)), qPrintable(text));
                keys.insert(QKeySequence::mnemonic(text));
            }
            QCOMPARE_GE(keys.size(), 15);
        }
    }

    void numbersFollowTheLocaleOnScreenAndNeverInFiles()
    {
        const Scratch scratch;
        scratch.draw(u"set/fox/a.png"_s, Qt::red);
        scratch.draw(u"set/deer/b.png"_s, Qt::red);
        Options options = tinyOptions({.labels = u"fox,deer"_s});
        options.paths = {scratch.path(u"set"_s)};
        const auto exported = [&](const QString &top1) {
            const EmptyHome home;
            Driver driver(options);
            driver.settle();
            driver.window().goTo({1, 0});
            [&] { QTRY_COMPARE(driver.label(u"top1"_s).left(4), top1); }();
            const Survey survey(Survey::Source::of(driver.window().session(), driver.window().document().workspace()),
                                {});
            QByteArrayList files;
            for (const QString &format : {u"csv"_s, u"summary"_s, u"activity"_s}) {
                valueOf(exportFormatNamed(format).run(survey, {scratch.path(u"out"_s), true}));
                files.append(valueOf(readFile(scratch.path(u"out"_s))));
            }
            return files;
        };
        const QByteArrayList plain = exported(u"50.0"_s);
        QLocale::setDefault(QLocale(u"fr_FR"_s));
        setInterfaceLanguage(u"fr"_s);
        QCOMPARE(exported(u"50,0"_s), plain);

        for (const QString &format : {u"--format=csv"_s, u"--format=json"_s}) {
            const auto output = [&](const QString &locale) {
                const ScopedVariable variable("LC_ALL", locale);
                return ProgramRun::of({u"evaluate"_s, options.paths.first(), u"--labels=fox,deer"_s, u"--model"_s,
                                       tinyModel(), format})
                    .output;
            };
            VERIFY_CONTAINS(output(u"C.UTF-8"_s), u"0.5");
            QCOMPARE(output(u"fr_FR.UTF-8"_s), output(u"C.UTF-8"_s));
        }
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestLanguages)
#include "tst_languages.moc"
