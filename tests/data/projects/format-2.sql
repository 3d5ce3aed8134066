-- A project in format 2.
PRAGMA application_id = 0x5461786f;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE decisions (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, photo INTEGER, node INTEGER, name TEXT, scientific_name TEXT, made INTEGER, PRIMARY KEY (workspace, photo));
INSERT INTO "decisions" VALUES(1,4,2,'deer',NULL,1798903253312);
INSERT INTO "decisions" VALUES(1,3,-2,NULL,NULL,1798903253314);
CREATE TABLE description_sets (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, name TEXT, tag TEXT, enabled INTEGER DEFAULT 1, fingerprint BLOB, PRIMARY KEY (workspace, name));
INSERT INTO "description_sets" VALUES(1,'mine',NULL,1,NULL);
CREATE TABLE descriptions (id INTEGER PRIMARY KEY, workspace INTEGER, set_name TEXT, node INTEGER, text TEXT, question_group TEXT, level INTEGER, question TEXT, model TEXT, enabled INTEGER, proposed INTEGER, FOREIGN KEY (workspace, set_name) REFERENCES description_sets ON DELETE CASCADE);
INSERT INTO "descriptions" VALUES(1,1,'mine',1,'a bushy tail',NULL,0,NULL,NULL,1,0);
CREATE TABLE embeddings (key BLOB UNIQUE, value BLOB);
CREATE TABLE hierarchies (workspace INTEGER PRIMARY KEY REFERENCES workspaces ON DELETE CASCADE, tree TEXT, keys TEXT);
INSERT INTO "hierarchies" VALUES(1,'{"name":"labels","children":[
 {"name":"fox"},
 {"name":"deer"},
 {"name":"hare"}]}
','[0,1,2,3]');
CREATE TABLE mappings (workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, label TEXT, node INTEGER, PRIMARY KEY (workspace, label));
INSERT INTO "mappings" VALUES(1,'north',3);
CREATE TABLE outcomes (run INTEGER REFERENCES runs ON DELETE CASCADE, photo INTEGER, truth INTEGER, predicted INTEGER, margin REAL, PRIMARY KEY (run, photo));
CREATE TABLE photos (id INTEGER PRIMARY KEY, path TEXT UNIQUE, label TEXT, place INTEGER, hash BLOB, captured TEXT, organism INTEGER, cleared INTEGER);
INSERT INTO "photos" VALUES(1,'/survey/north/1.png','north',1,X'D87D3BB9039BA3B3D839C488653B7C4E',NULL,1,NULL);
INSERT INTO "photos" VALUES(2,'/survey/north/2.png','north',2,X'F1B9CE1E067B3437D74C5B4F4E2E2381',NULL,1,NULL);
INSERT INTO "photos" VALUES(3,'/survey/north/3.png','north',3,X'1D6007187427516D78176A795DABDCBB',NULL,NULL,1);
INSERT INTO "photos" VALUES(4,'/survey/north/1.png#xywh=percent:10.00,20.00,30.00,40.00',NULL,4,NULL,NULL,NULL,NULL);
CREATE TABLE runs (id INTEGER PRIMARY KEY, workspace INTEGER REFERENCES workspaces ON DELETE CASCADE, title TEXT, model TEXT, settings TEXT, tuned INTEGER);
CREATE TABLE settings (name TEXT PRIMARY KEY, value);
INSERT INTO "settings" VALUES('workspace',1);
INSERT INTO "settings" VALUES('folder','/survey/');
INSERT INTO "settings" VALUES('model','siglip-b16');
INSERT INTO "settings" VALUES('deployments','folder,site,latitude,longitude,start,end,clock_offset,utc_offset
north,Mill stream,51.5,4.75,,,''-01:00,''+02:00
');
CREATE TABLE workspaces (id INTEGER PRIMARY KEY, source TEXT, labels TEXT, fingerprint BLOB, edited INTEGER, method TEXT);
INSERT INTO "workspaces" VALUES(1,'wildlife','fox,deer,hare',X'701534B31EA7EA7BDDCE3770AFDD0256',1,'{"name":"auto","groups":["lp","ap","g"],"nameStyle":"usual","domain":"","ensemble":"embedding","lambda":0.5,"minimizesRisk":false,"blend":{"templates":0.0,"descriptions":0.4000000059604645},"answers":{"targetAccuracy":0.949999988079071,"refuses":true,"looksCloser":true,"combinesBursts":true,"learns":true},"tunedOn":{}}');
CREATE INDEX photos_by_hash ON photos (hash) WHERE hash NOT NULL;
CREATE INDEX decisions_by_photo ON decisions (photo);
CREATE INDEX outcomes_by_photo ON outcomes (photo);
COMMIT;
