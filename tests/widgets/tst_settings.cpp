#include "tests/support/driver.h"

#include "engine/base/files.h"
#include "engine/base/preferences.h"
#include "engine/net/hubcache.h"
#include "engine/store/cache.h"
#include "tests/support/hubserver.h"

#include <QApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

void sayYes()
{
    QTimer::singleShot(
        0, [] { qobject_cast<QMessageBox *>(QApplication::activeModalWidget())->button(QMessageBox::Yes)->click(); });
}

} // namespace

class TestSettings : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init() { m_home.emplace(); }

    void aModelComesFromAMirrorWithoutTheTokenAndGoesAgain()
    {
        const EmptyCache cache;
        const CatalogueModel &model = modelCatalogue().back();
        const HubServer hub(tinyModel(), model.repository);
        const QString address = qEnvironmentVariable("HF_ENDPOINT");
        const ScopedVariable noEndpoint("HF_ENDPOINT", {});
        const ScopedVariable token("HF_TOKEN", u"secret"_s);
        Driver driver(tinyOptions());
        driver.trigger(u"Settings…");
        driver.named<QLineEdit>(u"Mirror")->setFocus();
        QTRY_VERIFY(driver.named<QLineEdit>(u"Mirror")->hasFocus());
        Driver::type(address + u'\t');
        QCOMPARE(preferences::mirror(), address);
        auto *list = driver.named<QTreeWidget>(u"Models");
        Driver::clickRow(list, Driver::row(list, model.title));
        QCOMPARE(list->currentItem()->text(2), u"–");
        driver.click(u"Download");
        QTRY_VERIFY2(driver.label(u"modelStatus"_s).contains(u"is ready"), qPrintable(driver.label(u"modelStatus"_s)));
        QVERIFY(list->currentItem()->text(2).endsWith(u"kB"));
        QVERIFY(!hub.hubRequests().isEmpty() && !hub.hubRequests().join().contains("secret"));

        driver.click(u"Use");
        QCOMPARE(driver.window().session().model().name, model.name);
        sayYes();
        driver.click(u"Remove");
        QCOMPARE(list->currentItem()->text(2), u"–");
        QVERIFY(HubCache(model.repository).commit().isEmpty());
    }

    void theCacheKeepsToItsLimitAndEmpties()
    {
        const EmptyCache empty;
        constexpr qint64 limit = 2'000'000;
        preferences::setCacheLimit(limit);
        {
            Cache cache(Cache::defaultPath(), [](const QString &message) { QFAIL(qPrintable(message)); });
            for (int number = 0; number < 2000; ++number)
                cache.store(QByteArray::number(number), QByteArray(3000, 'x'));
            QVERIFY(!cache.find("0") && cache.find("1700") && cache.find("1999"));
        }
        QCOMPARE_LT(Cache::sizeOnDisk(Cache::defaultPath()), limit * 11 / 10);

        Driver driver(tinyOptions());
        driver.trigger(u"Settings…");
        driver.showTab(u"Cache");
        QVERIFY(driver.label(u"cacheSize"_s).endsWith(u"MB"));
        sayYes();
        driver.click(u"Empty the Cache");
        QTRY_VERIFY(driver.label(u"cacheSize"_s).endsWith(u"kB"));
    }

    void theLayoutPersistsAndResets()
    {
        {
            Driver driver(tinyOptions());
            driver.find<QDockWidget>(u"result"_s)->close();
            QVERIFY(driver.window().close());
        }
        Driver driver(tinyOptions());
        QVERIFY(!driver.find<QDockWidget>(u"result"_s)->isVisible());
        driver.trigger(u"Reset Layout");
        QVERIFY(driver.find<QDockWidget>(u"result"_s)->isVisible());
    }

    void aboutNamesVersionsDeviceAndPapers()
    {
        Driver driver(tinyOptions());
        driver.trigger(u"About Taxoscope");
        for (const QString &part :
             {u"Qt %1"_s.arg(qVersion()), valueOf(Runtime().resolved()).description(), u"Liang"_s, u"Parashar"_s})
            VERIFY_CONTAINS(driver.label(u"about"_s), part);
    }

    void everyLinkOfTheManualLeadsSomewhere()
    {
        Driver driver(tinyOptions());
        driver.trigger(u"Manual");
        auto *view = driver.named<QTextBrowser>(u"Page");
        const QRegularExpression link(uR"(\]\(([\w-]*\.md(#[\w-]+)?|#[\w-]+|images/[\w.-]+)\))"_s);
        int count = 0;
        for (const QFileInfo &page : QDir(u":/docs"_s).entryInfoList(QDir::Files)) {
            for (const QRegularExpressionMatch &match : link.globalMatch(valueOf(readTextFile(page.filePath())))) {
                const QUrl target = QUrl(u"qrc"_s + page.filePath()).resolved(QUrl(match.captured(1)));
                QVERIFY2(QFile::exists(u':' + target.path()), qPrintable(target.toString()));
                view->setSource(QUrl(u"qrc:/docs/README.md"_s));
                if (target.hasFragment())
                    view->setSource(target);
                QVERIFY2(!target.hasFragment() || view->textCursor().position() > 0, qPrintable(target.toString()));
                ++count;
            }
        }
        QCOMPARE_GT(count, 50);
    }

private:
    std::optional<EmptyHome> m_home;
};

QTEST_MAIN(TestSettings)
#include "tst_settings.moc"
