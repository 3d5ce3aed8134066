-- A project in format 1.
PRAGMA application_id = 0x5461786f;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE decisions (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, photo INTEGER, node INTEGER, PRIMARY KEY (workspace, photo));
INSERT INTO "decisions" VALUES(1,1,3);
CREATE TABLE description_sets (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, name TEXT, tag TEXT, enabled INTEGER DEFAULT 1, fingerprint BLOB, PRIMARY KEY (workspace, name));
INSERT INTO "description_sets" VALUES(1,'mine','',1,NULL);
CREATE TABLE descriptions (id INTEGER PRIMARY KEY, workspace INTEGER, set_name TEXT, node INTEGER, text TEXT, question_group TEXT, level INTEGER, question TEXT, model TEXT, enabled INTEGER, proposed INTEGER, FOREIGN KEY (workspace, set_name) REFERENCES description_sets ON DELETE CASCADE);
INSERT INTO "descriptions" VALUES(1,1,'mine',1,'the colour of a ripe tomato','own',0,'','',1,0);
CREATE TABLE hierarchies (workspace INTEGER PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE, tree TEXT, keys TEXT);
INSERT INTO "hierarchies" VALUES(1,'{"name":"labels","children":[
 {"name":"red"},
 {"name":"green"},
 {"name":"blue"}]}
','[0,1,2,3]');
CREATE TABLE mappings (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, label TEXT, node INTEGER, PRIMARY KEY (workspace, label));
INSERT INTO "mappings" VALUES(1,'crimson',1);
CREATE TABLE outcomes (run INTEGER REFERENCES runs ON DELETE CASCADE, photo INTEGER, truth INTEGER, predicted INTEGER, margin REAL, PRIMARY KEY (run, photo));
INSERT INTO "outcomes" VALUES(1,1,3,3,0.0);
INSERT INTO "outcomes" VALUES(1,2,1,2,0.25);
CREATE TABLE photos (id INTEGER PRIMARY KEY, path TEXT UNIQUE, label TEXT, place INTEGER);
INSERT INTO "photos" VALUES(1,'/survey/photos/blue/b.png','blue',0);
INSERT INTO "photos" VALUES(2,'/survey/photos/red/a.png','red',1);
CREATE TABLE runs (id INTEGER PRIMARY KEY, workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, title TEXT, model TEXT, settings TEXT, tuned INTEGER);
INSERT INTO "runs" VALUES(1,1,'auto','siglip','names',0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value);
INSERT INTO "settings" VALUES('folder','/survey/');
INSERT INTO "settings" VALUES('workspace',1);
INSERT INTO "settings" VALUES('model','siglip-b16');
CREATE TABLE workspaces (id INTEGER PRIMARY KEY, source TEXT, labels TEXT, fingerprint BLOB, edited INTEGER, method TEXT);
INSERT INTO "workspaces" VALUES(1,'wildlife','red,green,blue',X'44610E754A8CC1A7211F0A488B3B28F5',1,'{"name":"auto","groups":["lp","ap","g"],"nameStyle":"usual","domain":"","ensemble":"embedding","lambda":0.5,"minimizesRisk":false,"blend":{"templates":0.0,"descriptions":0.4000000059604645},"tunedOn":{}}');
COMMIT;
