-- Times are milliseconds since 1970 in UTC.

-- Exactly one lot has no end. Fruit sorted outside any named lot go to one whose name is empty.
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

-- A lot's report, frozen once its last fruit has passed the latch.
CREATE TABLE reports (lot INTEGER PRIMARY KEY REFERENCES lots, report TEXT NOT NULL);

CREATE TABLE models (id INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE);

-- Ids rise with time, so a lot is a range of them and this table needs no index.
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

-- Every carrier is counted here once, empty ones too. Reports read only this.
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

-- The line sorts by the highest version that is applied.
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

-- A file of null is the config's model, whose hash at that time is config_hash.
CREATE TABLE model_changes (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  file TEXT,
  hash TEXT NOT NULL,
  config_hash TEXT NOT NULL
);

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

CREATE TABLE corrections (
  fruit INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  author TEXT NOT NULL,
  grade TEXT,
  note TEXT NOT NULL,
  boxes TEXT NOT NULL
);
