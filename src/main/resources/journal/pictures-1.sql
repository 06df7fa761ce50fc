-- Each fruit with pictures lies on one shelf, which decides how long they stay. On a shelf, lower ranks go first.
CREATE TABLE shelved (
  fruit INTEGER PRIMARY KEY,
  shelf TEXT NOT NULL,
  lot INTEGER NOT NULL,
  topic TEXT NOT NULL,
  rank REAL NOT NULL,
  why TEXT NOT NULL
);
CREATE INDEX shelved_in_order ON shelved (shelf, lot, topic, rank);

CREATE TABLE views (
  fruit INTEGER NOT NULL REFERENCES shelved,
  number INTEGER NOT NULL,
  doubt REAL NOT NULL,
  drawing TEXT NOT NULL,
  jpeg BLOB NOT NULL,
  PRIMARY KEY (fruit, number)
);

CREATE TRIGGER views_go_with_their_fruit AFTER DELETE ON shelved BEGIN
  DELETE FROM views WHERE fruit = old.fruit;
END;
