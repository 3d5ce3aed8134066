#include "engine/project/file/schema.h"

using namespace Qt::StringLiterals;

namespace taxoscope {

const QList<QList<QLatin1StringView>> &projectSchemaSteps()
{
    static const QList<QList<QLatin1StringView>> steps{
        {
            "PRAGMA application_id = 0x5461786f"_L1,
            "PRAGMA user_version = 1"_L1,
            "CREATE TABLE settings (name TEXT PRIMARY KEY, value)"_L1,
            "CREATE TABLE photos (id INTEGER PRIMARY KEY, path TEXT UNIQUE, label TEXT, place INTEGER)"_L1,
            "CREATE TABLE workspaces (id INTEGER PRIMARY KEY, source TEXT, labels TEXT, fingerprint BLOB, edited "
            "INTEGER, "
            "method TEXT)"_L1,
            "CREATE TABLE hierarchies (workspace INTEGER PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE, tree "
            "TEXT, "
            "keys TEXT)"_L1,
            "CREATE TABLE description_sets (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, name TEXT, tag "
            "TEXT, "
            "enabled INTEGER DEFAULT 1, fingerprint BLOB, PRIMARY KEY (workspace, name))"_L1,
            "CREATE TABLE descriptions (id INTEGER PRIMARY KEY, workspace INTEGER, set_name TEXT, node INTEGER, text "
            "TEXT, "
            "question_group TEXT, level INTEGER, question TEXT, model TEXT, enabled INTEGER, proposed INTEGER, "
            "FOREIGN KEY (workspace, set_name) REFERENCES description_sets ON DELETE CASCADE)"_L1,
            "CREATE TABLE decisions (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, photo INTEGER, node INTEGER, PRIMARY KEY (workspace, photo))"_L1,
            "CREATE TABLE mappings (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, label TEXT, node INTEGER, PRIMARY KEY (workspace, label))"_L1,
            "CREATE TABLE runs (id INTEGER PRIMARY KEY, workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, title TEXT, model TEXT, settings TEXT, tuned INTEGER)"_L1,
            "CREATE TABLE outcomes (run INTEGER REFERENCES runs ON DELETE CASCADE, photo INTEGER, truth INTEGER, predicted INTEGER, margin REAL, PRIMARY KEY (run, photo))"_L1,
        },
        {
            "PRAGMA user_version = 2"_L1,
            "ALTER TABLE photos ADD hash BLOB"_L1,
            "ALTER TABLE photos ADD captured TEXT"_L1,
            "ALTER TABLE photos ADD organism INTEGER"_L1,
            "ALTER TABLE photos ADD cleared INTEGER"_L1,
            "CREATE INDEX photos_by_hash ON photos (hash) WHERE hash NOT NULL"_L1,
            "ALTER TABLE decisions ADD name TEXT"_L1,
            "ALTER TABLE decisions ADD scientific_name TEXT"_L1,
            "ALTER TABLE decisions ADD made INTEGER"_L1,
            "CREATE INDEX decisions_by_photo ON decisions (photo)"_L1,
            "CREATE INDEX outcomes_by_photo ON outcomes (photo)"_L1,
            "CREATE TABLE embeddings (key BLOB UNIQUE, value BLOB)"_L1,
        },
    };
    return steps;
}

} // namespace taxoscope
