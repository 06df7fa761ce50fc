PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE lots (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  grower TEXT NOT NULL,
  note TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  started_by TEXT NOT NULL,
  ended_at INTEGER,
  ended_by TEXT,
  first_fruit INTEGER,
  last_fruit INTEGER,
  is_published INTEGER NOT NULL DEFAULT 0
);
INSERT INTO lots VALUES(1,'','','',1798904816750,'',1798904820773,'olga',NULL,NULL,0);
INSERT INTO lots VALUES(2,'4711','Müller','First pick',1798904820773,'olga',1798904823992,'olga',1,5,0);
INSERT INTO lots VALUES(3,'4712','Meier','',1798904823992,'olga',NULL,NULL,4,4,0);
CREATE TABLE reports (lot INTEGER PRIMARY KEY REFERENCES lots, report TEXT NOT NULL);
INSERT INTO reports VALUES(1,'{"format":1,"lot":{"id":1,"name":"","grower":"","note":"","startedAt":"2027-01-02T15:46:56.750Z","startedBy":"","endedAt":"2027-01-02T15:47:00.773Z","endedBy":"olga"},"isFinal":true,"carriers":0,"graded":{"key":"graded","grade":"","title":"Graded","fruit":0,"kg":0.0,"percent":0.0,"percentKg":0.0},"packed":{"key":"packed","grade":"","title":"Packed","fruit":0,"kg":0.0,"percent":0.0,"percentKg":0.0},"grades":[{"key":"reject","grade":"","title":"Reject","fruit":0,"kg":0.0,"percent":0.0,"percentKg":0.0}],"sizes":[],"gradeSizes":[],"reasons":[],"lanes":[],"outlets":[],"others":[],"programs":[],"models":[]}');
INSERT INTO reports VALUES(2,'{"format":1,"lot":{"id":2,"name":"4711","grower":"Müller","note":"First pick","startedAt":"2027-01-02T15:47:00.773Z","startedBy":"olga","endedAt":"2027-01-02T15:47:03.992Z","endedBy":"olga"},"isFinal":true,"carriers":8,"graded":{"key":"graded","grade":"","title":"Graded","fruit":2,"kg":0.4,"percent":100.0,"percentKg":100.0},"packed":{"key":"packed","grade":"","title":"Packed","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0},"grades":[{"key":"extra","grade":"","title":"Extra","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0},{"key":"class1","grade":"","title":"Class I","fruit":0,"kg":0.0,"percent":0.0,"percentKg":0.0},{"key":"class2","grade":"","title":"Class II","fruit":0,"kg":0.0,"percent":0.0,"percentKg":0.0},{"key":"reject","grade":"","title":"Reject","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0}],"sizes":[{"key":"60","grade":"","title":"60 to 65 mm","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0},{"key":"70","grade":"","title":"70 to 75 mm","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0}],"gradeSizes":[{"key":"70","grade":"Extra","title":"70 to 75 mm","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0},{"key":"60","grade":"Reject","title":"60 to 65 mm","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0}],"reasons":[{"key":"rot","grade":"Reject","title":"rot","fruit":1,"kg":0.2,"percent":50.0,"percentKg":50.0}],"lanes":[{"key":"1","grade":"","title":"Lane 1","fruit":2,"kg":0.4,"percent":100.0,"percentKg":100.0}],"outlets":[{"key":"1","grade":"","title":"Outlet 1","fruit":1,"kg":0.2,"percent":null,"percentKg":null},{"key":"3","grade":"","title":"Outlet 3","fruit":1,"kg":0.2,"percent":null,"percentKg":null},{"key":"4","grade":"","title":"Outlet 4","fruit":1,"kg":0.0,"percent":null,"percentKg":null}],"others":[{"key":"fallback","grade":"","title":"Fallback: more than one fruit","fruit":1,"kg":0.0,"percent":null,"percentKg":null},{"key":"empty","grade":"","title":"Empty carriers","fruit":1,"kg":0.0,"percent":null,"percentKg":null},{"key":"outage","grade":"","title":"Outage: line not sorting","fruit":3,"kg":0.0,"percent":null,"percentKg":null},{"key":"unconfirmed","grade":"","title":"Echo never read","fruit":1,"kg":0.2,"percent":null,"percentKg":null}],"programs":["Standard, version 1"],"models":["5555555555555555555555555555555555555555555555555555555555555555"]}');
CREATE TABLE models (id INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE);
INSERT INTO models VALUES(1,'5555555555555555555555555555555555555555555555555555555555555555');
INSERT INTO models VALUES(2,'9a129038d9a00aed0cf6a7ea059ca50a813449061ab87848cf1a13eafdf33b2c');
CREATE TABLE fruit (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  lot INTEGER NOT NULL REFERENCES lots,
  lane INTEGER NOT NULL,
  carrier INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  grade TEXT NOT NULL,
  outlet INTEGER NOT NULL,
  reason INTEGER NOT NULL,
  do_not_pack INTEGER NOT NULL,
  turn_deg REAL,
  word INTEGER NOT NULL,
  echo INTEGER,
  is_cut_short INTEGER NOT NULL,
  program INTEGER NOT NULL REFERENCES programs,
  model INTEGER NOT NULL REFERENCES models,
  diameter_mm REAL,
  length_mm REAL,
  weight_g REAL,
  bend_percent REAL,
  hue_deg REAL,
  blush_percent REAL,
  stem TEXT,
  stem_angle_deg REAL,
  skin_seen REAL,
  defects TEXT,
  stages TEXT,
  why TEXT NOT NULL
);
INSERT INTO fruit VALUES(1,1798904820810,2,1,1,'graded','reject',3,1,1,270.0,1194819,1194819,0,1,1,62.0,90.249999999999999996,200.0,2.5,70.0,5.0,'intact',90.0,1.0,'[{"kind":"scab","areaMm2":50.0,"lengthMm":4.0},{"kind":null,"areaMm2":1.0,"lengthMm":2.0}]','{}','Reject: rot 0.01 cm²');
INSERT INTO fruit VALUES(2,1798904820888,2,1,2,'fallback','fallback',4,9,1,NULL,2248691,2248691,0,1,1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'Fallback');
INSERT INTO fruit VALUES(3,1798904820991,2,1,4,'graded','extra',1,0,0,NULL,4333536,4333536,0,1,1,70.0,90.249999999999999996,200.0,2.5,70.0,5.0,'intact',NULL,1.0,'[]','{"red":0.75}','Extra: within every limit; stage red');
INSERT INTO fruit VALUES(4,1798904824219,3,1,5,'graded','extra',5,0,0,0.0,5394432,5394432,0,2,2,80.0,90.249999999999999996,200.0,2.5,70.0,5.0,'intact',90.0,1.0,'[]','{}','Extra: within every limit; diameterMm 80.0, from 75.0');
INSERT INTO fruit VALUES(5,1798904824227,2,1,6,'unconfirmed','extra',1,0,0,0.0,6426624,NULL,0,2,2,70.0,90.249999999999999996,200.0,2.5,70.0,5.0,'intact',90.0,1.0,'[]','{}','Extra: within every limit; diameterMm 70.0, below 75.0');
CREATE TABLE counts (
  lot INTEGER NOT NULL REFERENCES lots,
  lane INTEGER NOT NULL,
  outcome TEXT NOT NULL,
  grade TEXT NOT NULL,
  cause TEXT NOT NULL,
  size_mm INTEGER NOT NULL,
  outlet INTEGER NOT NULL,
  is_packed INTEGER NOT NULL,
  program INTEGER NOT NULL,
  model_hash TEXT NOT NULL,
  carriers INTEGER NOT NULL,
  grams REAL NOT NULL,
  PRIMARY KEY (lot, lane, outcome, grade, cause, size_mm, outlet, is_packed, program, model_hash)
) WITHOUT ROWID;
INSERT INTO counts VALUES(2,1,'empty','','',0,4,0,1,'5555555555555555555555555555555555555555555555555555555555555555',1,0.0);
INSERT INTO counts VALUES(2,1,'fallback','','more than one fruit',0,4,0,1,'5555555555555555555555555555555555555555555555555555555555555555',1,0.0);
INSERT INTO counts VALUES(2,1,'graded','extra','',70,1,1,1,'5555555555555555555555555555555555555555555555555555555555555555',1,200.0);
INSERT INTO counts VALUES(2,1,'graded','reject','rot',60,3,0,1,'5555555555555555555555555555555555555555555555555555555555555555',1,200.0);
INSERT INTO counts VALUES(2,1,'outage','','line not sorting',0,0,0,0,'',3,0.0);
INSERT INTO counts VALUES(2,1,'unconfirmed','','',0,0,0,2,'9a129038d9a00aed0cf6a7ea059ca50a813449061ab87848cf1a13eafdf33b2c',1,200.0);
INSERT INTO counts VALUES(3,1,'graded','extra','',80,5,1,2,'9a129038d9a00aed0cf6a7ea059ca50a813449061ab87848cf1a13eafdf33b2c',1,200.0);
CREATE TABLE programs (
  version INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  note TEXT NOT NULL,
  is_applied INTEGER NOT NULL,
  undo_to INTEGER REFERENCES programs,
  document TEXT NOT NULL
);
INSERT INTO programs VALUES(1,'Standard',1798904816137,'(config)','First start',1,NULL,'{"standard":[{"name":"extra","title":"Extra","leastDiameterMm":60.0,"cutLengthMm":5.0,"otherSkinCm2":0.1,"scabCm2":0.03,"bruiseCm2":0.1,"stem":"intact"},{"name":"class1","title":"Class I","leastDiameterMm":55.0,"cutLengthMm":20.0,"otherSkinCm2":1.0,"scabCm2":0.25,"bruiseCm2":1.0,"stem":"damaged"},{"name":"class2","title":"Class II","leastDiameterMm":55.0,"cutLengthMm":40.0,"otherSkinCm2":2.5,"scabCm2":1.0,"bruiseCm2":2.0,"stem":"any"}],"outlets":{"extra":1,"class1":1,"class2":2,"reject":3,"fallback":4},"stemAngle":0.0,"requireAngle":false,"leastSkinSeen":0.75}');
INSERT INTO programs VALUES(2,'Large',1798904824061,'eve','Large fruit apart',1,1,'{"standard":[{"name":"extra","title":"Extra","leastDiameterMm":60.0,"cutLengthMm":5.0,"otherSkinCm2":0.1,"scabCm2":0.03,"bruiseCm2":0.1,"stem":"intact"},{"name":"class1","title":"Class I","leastDiameterMm":55.0,"cutLengthMm":20.0,"otherSkinCm2":1.0,"scabCm2":0.25,"bruiseCm2":1.0,"stem":"damaged"},{"name":"class2","title":"Class II","leastDiameterMm":55.0,"cutLengthMm":40.0,"otherSkinCm2":2.5,"scabCm2":1.0,"bruiseCm2":2.0,"stem":"any"}],"outlets":{"extra":[{"diameterMm":{"below":75.0},"outlet":1},{"diameterMm":{"from":75.0},"outlet":5}],"class1":1,"class2":2,"reject":3,"fallback":4},"stemAngle":90.0,"requireAngle":true,"leastSkinSeen":0.75,"defectsAre":"other"}');
INSERT INTO programs VALUES(3,'Tomatoes',1798904824106,'eve','',0,NULL,'{"standard":[{"name":"ripe","title":"ripe","leastDiameterMm":55.0,"cutLengthMm":0.0,"otherSkinCm2":0.0,"scabCm2":0.0,"bruiseCm2":0.0,"stem":"any","stages":["red"]}],"outlets":{"ripe":1,"reject":3,"fallback":4},"stemAngle":0.0,"requireAngle":false,"leastSkinSeen":0.75,"allowNoDefectClass":true}');
CREATE TABLE model_changes (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  file TEXT,
  hash TEXT NOT NULL,
  config_hash TEXT NOT NULL
);
INSERT INTO model_changes VALUES(1,1798904816713,'(config)',NULL,'5555555555555555555555555555555555555555555555555555555555555555','5555555555555555555555555555555555555555555555555555555555555555');
INSERT INTO model_changes VALUES(2,1798904824159,'eve','next.onnx','9a129038d9a00aed0cf6a7ea059ca50a813449061ab87848cf1a13eafdf33b2c','5555555555555555555555555555555555555555555555555555555555555555');
CREATE TABLE alarms (
  id INTEGER PRIMARY KEY,
  lane INTEGER NOT NULL,
  code TEXT NOT NULL,
  severity TEXT NOT NULL,
  cause TEXT NOT NULL,
  remedy TEXT NOT NULL,
  raised_at INTEGER NOT NULL,
  times INTEGER NOT NULL,
  cleared_at INTEGER,
  acknowledged_at INTEGER,
  acknowledged_by TEXT
);
INSERT INTO alarms VALUES(1,1,'lane_fault','fault','The lane does not sort: its fruit go to the fallback outlet.','Plug the camera in.',1798904824169,1,1798904824210,1798904824199,'olga');
CREATE TABLE corrections (
  fruit INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  grade TEXT,
  note TEXT NOT NULL,
  boxes TEXT NOT NULL
);
INSERT INTO corrections VALUES(1,1798904823966,'olga','reject','Soft','{"1":[{"label":"rot","score":null,"box":[6.0,4.0,10.0,8.0]}]}');
COMMIT;
PRAGMA user_version = 1;
