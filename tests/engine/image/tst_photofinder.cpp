#include "tests/support/testing.h"

#include "engine/image/photofinder.h"

#include <QColor>

#include <fstream>

using namespace Qt::StringLiterals;
using namespace taxoscope;
using namespace taxoscope::testing;

namespace {

QStringList relativePaths(const FoundPhotos &found)
{
    QStringList paths;
    for (const PhotoFile &photo : found.photos)
        paths.append(photo.relativePath);
    return paths;
}

} // namespace

class TestPhotoFinder : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void goesByExtensionOrContentAndIgnoresClutter()
    {
        const Scratch scratch;
        for (const QString &name :
             {u"b/IMG.JPG"_s, u"Möwe 鸥.png"_s, u"no-extension"_s, u"._IMG.JPG"_s, u"@eaDir/a.jpg"_s,
              u"System Volume Information/a.jpg"_s, u"Thumbs.db"_s, u".Trashes/a.jpg"_s}) {
            scratch.draw(name, Qt::red);
        }
        scratch.write(u"broken.heic"_s, "text");
        scratch.write(u"notes.txt"_s, "BMW parked by the camera");
        scratch.write(u"raw"_s, "text");
        const FoundPhotos found = findPhotos({scratch.path(), scratch.path(u"notes.txt"_s)});
        QCOMPARE(relativePaths(found),
                 QStringList({u"Möwe 鸥.png"_s, u"b/IMG.JPG"_s, u"broken.heic"_s, u"no-extension"_s}));
        QVERIFY(found.skipped.empty());
    }

    void followsLinksButNotInCircles()
    {
        const Scratch scratch;
        scratch.draw(u"card/sub/a.jpg"_s, Qt::red);
        scratch.draw(u"elsewhere/b.jpg"_s, Qt::red);
        scratch.draw(u"beside.jpg"_s, Qt::red);
        scratch.draw(u"card/.pool/c.jpg"_s, Qt::red);
        QFile::link(scratch.path(u"card/.pool"_s), scratch.path(u"card/class"_s));
        QFile::link(scratch.path(u"card"_s), scratch.path(u"card/sub/loop"_s));
        QFile::link(scratch.path(u"card/sub"_s), scratch.path(u"card/again"_s));
        QFile::link(scratch.path(), scratch.path(u"card/up"_s));
        QFile::link(scratch.path(u"elsewhere"_s), scratch.path(u"card/linked"_s));
        QFile::link(scratch.path(u"elsewhere"_s), scratch.path(u"elsewhere/self"_s));
        QCOMPARE(relativePaths(findPhotos({scratch.path(u"card"_s)})),
                 QStringList({u"class/c.jpg"_s, u"linked/b.jpg"_s, u"sub/a.jpg"_s}));
    }

    void keepsPathsAsGivenAndListsEachOnce()
    {
        const Scratch scratch;
        scratch.draw(u"a.jpg"_s, Qt::red);
        const QString folder = scratch.path() + u"/./"_s;
        QCOMPARE(findPhotos({folder, folder + u"a.jpg"_s}).paths(), QStringList(folder + u"a.jpg"_s));
    }

    void reportsWhatItCannotOpen()
    {
        const Scratch scratch;
        QFile::link(scratch.path(u"gone"_s), scratch.path(u"link.jpg"_s));
        const std::string latin1 = scratch.path().toStdString() + "/M\xf6we.jpg";
        std::ofstream(latin1) << "x";
        const FoundPhotos found = findPhotos({scratch.path(), scratch.path(u"absent"_s)});
        std::filesystem::remove(latin1);
        QCOMPARE(found.skipped.size(), 3U);
        VERIFY_CONTAINS(found.skipped[0].reason, u"UTF-8");
        VERIFY_CONTAINS(found.skipped[1].reason, u"broken link");
        VERIFY_CONTAINS(found.skipped[2].reason, u"no such file");
    }
};

QTEST_GUILESS_MAIN(TestPhotoFinder)
#include "tst_photofinder.moc"
