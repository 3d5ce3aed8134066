#include "tests/support/testing.h"

#include "engine/base/files.h"
#include "tests/support/hubserver.h"
#include "tests/support/program.h"

#include <sys/resource.h>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

const QString &weightsName()
{
    static const QString name = u"open_clip_model.safetensors"_s;
    return name;
}

ProgramRun identify(const QString &model = HubServer::repository.toString(), const std::function<void()> &inChild = {})
{
    return ProgramRun::of({u"identify"_s, testData(u"pictures/wide.png"_s), u"--labels=a,b"_s, u"--model"_s, model},
                          inChild);
}

void verifyFailsWith(const ProgramRun &run, QStringView cause, QStringView remedy)
{
    QCOMPARE(run.status, 1);
    QVERIFY2(run.complaints().size() == 1, qPrintable(run.errors));
    VERIFY_CONTAINS(run.errors, cause);
    VERIFY_CONTAINS(run.errors, remedy);
}

void verifySucceeds()
{
    const ProgramRun run = identify();
    QCOMPARE(run.complaints(), QStringList());
    QCOMPARE(run.output, identify(tinyModel()).output);
}

/// Writes past this size fail, as they do on a full disk.
void limitFileSize()
{
    const rlimit limit{100'000, 100'000};
    setrlimit(RLIMIT_FSIZE, &limit);
}

} // namespace

class TestDownload : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void fillsTheStandardCacheAndThenNeedsNoNetwork()
    {
        HubServer hub(tinyModel());
        const ScopedVariable token("HF_TOKEN", u"secret"_s);
        hub.faults().busyAnswers = 1;
        verifySucceeds();
        VERIFY_CONTAINS(QFileInfo(hub.snapshotFile(weightsName())).readSymLink(), u"../../blobs/");
        QVERIFY(hub.hubRequests().first().contains("Authorization: Bearer secret"));
        QCOMPARE(hub.storageRequests().size(), 2);
        QVERIFY(!hub.storageRequests().join().contains("secret"));

        const qsizetype requests = hub.hubRequests().size();
        verifySucceeds();
        QCOMPARE(hub.hubRequests().size(), requests);
    }

    void followsARenamedRepository()
    {
        const HubServer hub(testData(u"checkpoints/transformers-gelu"_s));
        QCOMPARE(identify(u"tests/renamed"_s).status, 0);
        verifyFailsWith(identify(u"tests/absent"_s), u"no model tests/absent", u"check the name");
    }

    void looksPastACachedRevisionWithoutWeights()
    {
        const HubServer hub(tinyModel());
        const QDir folder(qEnvironmentVariable("HF_HUB_CACHE") + u"/models--tests--tiny"_s);
        QVERIFY(folder.mkpath(u"refs"_s) && writeFile(folder.filePath(u"refs/main"_s), QByteArray(40, 'a')));
        verifySucceeds();
        QVERIFY(QFileInfo::exists(hub.snapshotFile(weightsName())));
    }

    void resumesACutDownload()
    {
        for (const bool ignoresRange : {false, true}) {
            HubServer hub(tinyModel());
            hub.faults().cutAt = 50'000;
            verifyFailsWith(identify(), u"broke off", u"try again");
            QVERIFY(!QFileInfo::exists(hub.snapshotFile(weightsName())));
            hub.faults() = {.ignoresRange = ignoresRange};
            verifySucceeds();
            QVERIFY(hub.storageRequests().last().contains("Range: bytes=50000-"));
        }
    }

    void rejectsAWrongChecksum()
    {
        HubServer hub(tinyModel());
        hub.faults().flipsAByte = true;
        verifyFailsWith(identify(), u"checksum", u"try again");
        hub.faults() = {};
        verifySucceeds();
    }

    void recoversFromAFullDisk()
    {
        const HubServer hub(tinyModel());
        const EmptyCache cache;
        verifyFailsWith(identify(HubServer::repository.toString(), limitFileSize), u"Cannot save", u"free some space");
        QCOMPARE(QFileInfo(hub.partialWeights()).size(), 100'000);
        verifySucceeds();
    }

    void recoversFromNoNetwork()
    {
        HubServer hub(tinyModel());
        hub.stopListening();
        verifyFailsWith(identify(), u"Cannot reach 127.0.0.1", u"check the network");
        hub.listenAgain();
        {
            const ScopedVariable offline("HF_HUB_OFFLINE", u"true"_s);
            verifyFailsWith(identify(), u"HF_HUB_OFFLINE", u"unset");
            QVERIFY(hub.hubRequests().isEmpty());
        }
        verifySucceeds();
    }

    void replacesACheckpointThatWasDamagedOnDisk()
    {
        const HubServer hub(tinyModel());
        verifySucceeds();
        const QByteArray whole = valueOf(readFile(hub.snapshotFile(weightsName())));
        for (const QByteArray &damaged : {whole.first(9000), whole.chopped(4) + "four"}) {
            QVERIFY(writeFile(hub.snapshotFile(weightsName()), damaged));
            verifyFailsWith(identify(), u"was damaged", u"try again");
            verifySucceeds();
        }
    }

    void leavesADamagedFolderAlone()
    {
        const Scratch scratch;
        const QString folder = scratch.copy(tinyModel(), u"model"_s);
        const QByteArray whole = valueOf(readFile(folder + u'/' + weightsName()));
        for (const QByteArray &damaged : {whole.chopped(1), "version https://git-lfs"_ba, QByteArray(),
                                          whole.chopped(60'000) + QByteArray(60'000, '\xff')}) {
            const QString path = scratch.write(u"model/"_s + weightsName(), damaged);
            verifyFailsWith(identify(folder), u"is damaged", u"get it again");
            QVERIFY(QFileInfo::exists(path));
        }
    }

private:
    EmptyCache m_cache;
};

QTEST_GUILESS_MAIN(TestDownload)
#include "tst_download.moc"
