PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE users (name TEXT PRIMARY KEY COLLATE NOCASE, rank TEXT NOT NULL, password_hash TEXT NOT NULL);
INSERT INTO users VALUES('eve','engineer','$argon2id$v=19$m=19456,t=2,p=1$9ulEnnhYeJU/87bQbgz1xw$Q/LKvTHxpXmgK1efxup+xoLlb0HYIWfy/9/S6q1LjC4');
INSERT INTO users VALUES('olga','operator','$argon2id$v=19$m=19456,t=2,p=1$MYdkS7CgFrRYw7Qyboge8Q$YwXSA+2tcP0ztJUdpuIK5y9GLyBzW2s74l45hkqWiko');
INSERT INTO users VALUES('wall','viewer','$argon2id$v=19$m=19456,t=2,p=1$YROQ+gBJlp4nLsZ15OjvYQ$XMbsmJN5gl4EYBlQICNyqB4LLyYVqzJHOLH7IblEgaI');
COMMIT;
PRAGMA user_version = 1;
