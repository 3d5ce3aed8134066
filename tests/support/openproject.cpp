#include "tests/support/openproject.h"

#include "engine/survey/record.h"
#include "engine/survey/review.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <sqlite3.h>

using namespace Qt::StringLiterals;

namespace taxoscope::testing {

OpenProject::OpenProject(const QString &path)
{
    session.setModel({tinyModel()});
    valueOf(path.isEmpty() ? document.create() : document.open(path));
}

void OpenProject::choose(const HierarchySource &source)
{
    QSignalSpy changes(&document, &Document::workspaceChanged);
    document.chooseHierarchy(source);
    QVERIFY(changes.wait());
}

void OpenProject::open(const QString &folder)
{
    session.openPhotos({folder});
    QTRY_COMPARE(session.activity().kind, Activity::Kind::Idle);
}

void OpenProject::describe(NodeId leaf, const QString &text)
{
    document.push({}, {.descriptions = {{u"mine"_s, NodeKey(leaf), {text}}}});
}

void OpenProject::decide(const QString &path, NodeId node)
{
    document.push({}, review::deciding(session.list(), {session.indexOf(path)}, Decision::of(tree().node(node))));
}

QString OpenProject::decided(const QString &path) const
{
    const int index = session.indexOf(path);
    const Record record = index < 0 ? Record() : Record::of(session.photo(index), document.workspace());
    return record.decision ? record.taxon().name : QString();
}

QString querySqlite(const QString &path, const QByteArray &sql)
{
    sqlite3 *database = nullptr;
    sqlite3_open(qUtf8Printable(path), &database);
    QString first;
    const auto take = [](void *text, int, char **values, char **) {
        *static_cast<QString *>(text) = QString::fromUtf8(values[0]);
        return 0;
    };
    const int code = sqlite3_exec(database, sql.constData(), take, &first, nullptr);
    sqlite3_close(database);
    return code == SQLITE_OK ? first : QString::fromUtf8(sqlite3_errstr(code));
}

} // namespace taxoscope::testing
