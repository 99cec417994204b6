-- A database as version 2 of the schema wrote it, in SQL that SQLite and PostgreSQL both read.
CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL, CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num));
INSERT INTO alembic_version VALUES ('2');
CREATE TABLE card_sets (
  digest TEXT NOT NULL,
  rules TEXT NOT NULL,
  cards JSON NOT NULL,
  CONSTRAINT pk_card_sets PRIMARY KEY (digest)
);
INSERT INTO card_sets VALUES ('73a187e0833094c3f3504939c0f821af7477c459b9ad248aefaaa4d63f5c5a17', 'lanes', '[{"name":"Pebble","type":"melee","rarity":"common","cost":1,"attack":1,"health":1},{"name":"Brute","type":"melee","rarity":"common","cost":3,"attack":3,"health":3},{"name":"Ogre","type":"melee","rarity":"common","cost":6,"attack":6,"health":6},{"name":"Zap","type":"spell","rarity":"common","cost":1,"attack":0,"health":0,"text":"Deal 2 damage to any target."}]');
CREATE TABLE profiles (
  id TEXT NOT NULL,
  token_hash TEXT NOT NULL,
  name TEXT NOT NULL,
  created_at TIMESTAMP WITH TIME ZONE NOT NULL,
  CONSTRAINT pk_profiles PRIMARY KEY (id),
  CONSTRAINT uq_profiles_token_hash UNIQUE (token_hash)
);
INSERT INTO profiles VALUES ('3aSEr05X7vCLdUhW', '49915e0d7d4b402e3017d010bc1c0e83cac6c797d6c16e66340fe3268693a6a1', 'Ann', '2026-12-25 12:48:49.733883');
CREATE TABLE tables (
  id TEXT NOT NULL,
  rules TEXT NOT NULL,
  turn_seconds INTEGER NOT NULL,
  invitation TEXT NOT NULL,
  watch TEXT NOT NULL,
  custom_cards JSON,
  created_at TIMESTAMP WITH TIME ZONE NOT NULL,
  CONSTRAINT pk_tables PRIMARY KEY (id),
  CONSTRAINT uq_tables_invitation UNIQUE (invitation),
  CONSTRAINT uq_tables_watch UNIQUE (watch)
);
INSERT INTO tables VALUES ('waiting', 'lanes', 90, 'invitation', 'ao1qoFxNThGwTgka', '[{"name":"Test Ogre","type":"melee","rarity":"common","cost":0,"attack":2,"health":9,"text":"On play: Draw a card."}]', '2026-12-25 12:48:52.187543');
INSERT INTO tables VALUES ('played-on', 'lanes', 0, 'yYGQdD0HzAOEwUg1', 'm__mHo6XdZg_rZul', '[{"name":"Pebble","type":"melee","rarity":"common","cost":1,"attack":1,"health":1},{"name":"Brute","type":"melee","rarity":"common","cost":3,"attack":3,"health":3},{"name":"Ogre","type":"melee","rarity":"common","cost":6,"attack":6,"health":6},{"name":"Zap","type":"spell","rarity":"common","cost":1,"attack":0,"health":0,"text":"Deal 2 damage to any target."}]', '2026-12-25 12:48:52.472554');
CREATE TABLE uptime (
  id INTEGER NOT NULL,
  seconds DOUBLE PRECISION NOT NULL,
  CONSTRAINT pk_uptime PRIMARY KEY (id)
);
INSERT INTO uptime VALUES (1, 0.0);
CREATE TABLE custom_cards (
  id TEXT NOT NULL,
  profile_id TEXT NOT NULL,
  rules TEXT NOT NULL,
  card JSON NOT NULL,
  changed_at TIMESTAMP WITH TIME ZONE NOT NULL,
  CONSTRAINT pk_custom_cards PRIMARY KEY (id),
  CONSTRAINT fk_custom_cards_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
CREATE INDEX ix_custom_cards_profile_id ON custom_cards (profile_id);
INSERT INTO custom_cards VALUES ('_8R9jz_x96boap3e', '3aSEr05X7vCLdUhW', 'lanes', '{"name":"Test Ogre","type":"melee","faction":"","subtype":"","rarity":"","cost":"0","attack":"2","health":"9","text":"On play: Draw a card.","flavor":"","art":""}', '2026-12-25 12:48:49.746212');
INSERT INTO custom_cards VALUES ('4pY0O1EVol80vWM6', '3aSEr05X7vCLdUhW', 'lanes', '{"name":"Slip","type":"spell","faction":"","subtype":"","rarity":"","cost":"1","attack":"","health":"","text":"Draw a crad.","flavor":"","art":""}', '2026-12-25 12:48:52.107124');
CREATE TABLE decks (
  id TEXT NOT NULL,
  profile_id TEXT NOT NULL,
  rules TEXT NOT NULL,
  deck JSON NOT NULL,
  changed_at TIMESTAMP WITH TIME ZONE NOT NULL,
  CONSTRAINT pk_decks PRIMARY KEY (id),
  CONSTRAINT fk_decks_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
CREATE INDEX ix_decks_profile_id ON decks (profile_id);
INSERT INTO decks VALUES ('ogres', '3aSEr05X7vCLdUhW', 'lanes', '{"name":"Ogres","plan":"","paragon":null,"cards":["Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre"]}', '2026-12-25 12:48:52.166560');
CREATE TABLE games (
  table_id TEXT NOT NULL,
  engine TEXT NOT NULL,
  card_set TEXT NOT NULL,
  house JSON NOT NULL,
  seed TEXT NOT NULL,
  opening JSON NOT NULL,
  origin JSON,
  CONSTRAINT pk_games PRIMARY KEY (table_id),
  CONSTRAINT fk_games_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
  CONSTRAINT fk_games_card_set FOREIGN KEY(card_set) REFERENCES card_sets (digest)
);
INSERT INTO games VALUES ('played-on', '0.1.0', '73a187e0833094c3f3504939c0f821af7477c459b9ad248aefaaa4d63f5c5a17', '{"health":30,"deck_size":30,"max_copies":2,"hand_limit":10,"first_hand":3,"second_hand":4,"slots":5,"max_mana":10}', '', '[{"kind":"start","seat":0,"deck":20,"paragon":null,"first":true},{"kind":"start","seat":1,"deck":20,"paragon":null,"first":false},{"kind":"card","audience":0,"card":"Zap","id":null,"cause":"setup","from_seat":0,"from_zone":"nowhere","to_seat":0,"to_zone":"hand","was_revealed":false},{"kind":"turn","seat":0,"amount":3},{"kind":"player","seat":0,"health":6,"energy":1,"max_energy":10,"paragon_waits":false},{"kind":"piece","seat":0,"card":"Brute","id":3,"type":"melee","place":"m1","host":null,"attack":3,"health":3,"max_health":3,"counters":0,"keywords":[],"resting":false,"silenced":false},{"kind":"player","seat":1,"health":5,"energy":10,"max_energy":10,"paragon_waits":false},{"kind":"piece","seat":1,"card":"Ogre","id":4,"type":"melee","place":"m5","host":null,"attack":6,"health":6,"max_health":6,"counters":0,"keywords":[],"resting":false,"silenced":false}]', '{"seed":null,"first":null,"decks":null,"moves":1}');
CREATE TABLE moves (
  table_id TEXT NOT NULL,
  ordinal INTEGER NOT NULL,
  notation TEXT NOT NULL,
  chosen_by INTEGER,
  events JSON NOT NULL,
  CONSTRAINT pk_moves PRIMARY KEY (table_id, ordinal),
  CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO moves VALUES ('played-on', 1, 'attack Brute > p2', NULL, '[{"kind":"attack","seat":0,"card":"Brute","id":3,"target":null,"target_id":null,"target_seat":1,"amount":0},{"kind":"piece","seat":0,"card":"Brute","id":3,"type":"melee","place":"m1","host":null,"attack":3,"health":3,"max_health":3,"counters":0,"keywords":[],"resting":true,"silenced":false},{"kind":"damage","seat":0,"card":"Brute","id":3,"target":null,"target_id":null,"target_seat":1,"amount":3},{"kind":"player","seat":1,"health":2,"energy":10,"max_energy":10,"paragon_waits":false}]');
CREATE TABLE progress (
  table_id TEXT NOT NULL,
  revision INTEGER NOT NULL,
  number INTEGER NOT NULL,
  turn INTEGER NOT NULL,
  awaited INTEGER NOT NULL,
  is_over BOOLEAN NOT NULL,
  winner INTEGER,
  reason TEXT,
  wake_at DOUBLE PRECISION,
  arrangements JSON NOT NULL,
  checkpoints JSON NOT NULL,
  position JSON,
  changed_at TIMESTAMP WITH TIME ZONE NOT NULL,
  CONSTRAINT pk_progress PRIMARY KEY (table_id),
  CONSTRAINT fk_progress_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO progress VALUES ('waiting', 0, 0, 0, 0, FALSE, NULL, NULL, 86400.0, '{}', '[]', NULL, '2026-12-25 12:48:52.188405');
INSERT INTO progress VALUES ('played-on', 0, 1, 3, 1, FALSE, NULL, NULL, NULL, '{"clock":{"turn":-1,"deadline":null,"turn_left":null,"strikes":[0,0]},"turn_number":1,"held_mulligan":null,"no_blocks_turn":null,"effort":0,"is_called_off":false,"rematch_wanted_by":[],"rematch":null}', '[{"after":0,"digest":"d1e745d3391dd92e72cfec3d07e1004a463d96d6b55edf731f7c47726c255f74","state":{"turn":3,"last_uid":4,"sides":[{"open_places":2044,"energy":1,"max_energy":10,"player":0,"chance":[2807719164,1668489919,0],"paragon":null,"board":[1],"hand":[2],"deck":[3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22],"discard":[],"bank":[],"singularity":[]},{"open_places":2014,"energy":10,"max_energy":10,"player":2,"chance":[3440337363,830416503,0],"paragon":null,"board":[3],"hand":[],"deck":[25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44],"discard":[],"bank":[],"singularity":[]}],"chance":[2642226052,1977601347,4],"outcome":null,"resolving":null,"this_turn":[],"last_turn":[],"agenda":null,"queue":[],"running":[],"raised":[],"interrupts":[],"delayed":[],"cards":[{"is":"\tplayer"},{"is":"brute"},{"is":"zap"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"\tplayer","owner":1},{"is":"ogre","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1}],"entities":[{"uid":1,"max_health":30,"damage":24,"card":0,"zone":7,"seat":0,"keywords":[],"powers":[],"changes":[]},{"uid":3,"place":1,"attack":3,"max_health":3,"card":1,"zone":0,"seat":0,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":2,"max_health":30,"damage":25,"card":23,"zone":7,"seat":1,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":4,"place":5,"attack":6,"max_health":6,"card":24,"zone":0,"seat":1,"keywords":[],"powers":[],"changes":[]}]}},{"after":1,"digest":"ca1b9c44f47d29858b6713e06f165174528636be28959c2f91d8b59bcd523c32","state":{"turn":3,"last_uid":4,"sides":[{"open_places":2044,"energy":1,"max_energy":10,"player":0,"chance":[2807719164,1668489919,0],"paragon":null,"board":[1],"hand":[2],"deck":[3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22],"discard":[],"bank":[],"singularity":[]},{"open_places":2014,"energy":10,"max_energy":10,"has_lost_health":true,"player":2,"chance":[3440337363,830416503,0],"paragon":null,"board":[3],"hand":[],"deck":[25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44],"discard":[],"bank":[],"singularity":[]}],"chance":[2642226052,1977601347,4],"outcome":null,"resolving":null,"this_turn":[],"last_turn":[],"agenda":null,"queue":[],"running":[],"raised":[],"interrupts":[],"delayed":[],"cards":[{"is":"\tplayer"},{"is":"brute"},{"is":"zap"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"\tplayer","owner":1},{"is":"ogre","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1}],"entities":[{"uid":1,"max_health":30,"damage":24,"card":0,"zone":7,"seat":0,"keywords":[],"powers":[],"changes":[]},{"uid":3,"place":1,"attack":3,"max_health":3,"marks":2,"card":1,"zone":0,"seat":0,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":2,"max_health":30,"damage":28,"card":23,"zone":7,"seat":1,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":4,"place":5,"attack":6,"max_health":6,"card":24,"zone":0,"seat":1,"keywords":[],"powers":[],"changes":[]}]}}]', '{"turn":3,"last_uid":4,"sides":[{"open_places":2044,"energy":1,"max_energy":10,"player":0,"chance":[2807719164,1668489919,0],"paragon":null,"board":[1],"hand":[2],"deck":[3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22],"discard":[],"bank":[],"singularity":[]},{"open_places":2014,"energy":10,"max_energy":10,"has_lost_health":true,"player":2,"chance":[3440337363,830416503,0],"paragon":null,"board":[3],"hand":[],"deck":[25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44],"discard":[],"bank":[],"singularity":[]}],"chance":[2642226052,1977601347,4],"outcome":null,"resolving":null,"this_turn":[],"last_turn":[],"agenda":null,"queue":[],"running":[],"raised":[],"interrupts":[],"delayed":[],"cards":[{"is":"\tplayer"},{"is":"brute"},{"is":"zap"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"\tplayer","owner":1},{"is":"ogre","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1}],"entities":[{"uid":1,"max_health":30,"damage":24,"card":0,"zone":7,"seat":0,"keywords":[],"powers":[],"changes":[]},{"uid":3,"place":1,"attack":3,"max_health":3,"marks":2,"card":1,"zone":0,"seat":0,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":2,"max_health":30,"damage":28,"card":23,"zone":7,"seat":1,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":4,"place":5,"attack":6,"max_health":6,"card":24,"zone":0,"seat":1,"keywords":[],"powers":[],"changes":[]}]}', '2026-12-25 12:48:52.472760');
CREATE TABLE seats (
  table_id TEXT NOT NULL,
  seat INTEGER NOT NULL,
  profile_id TEXT,
  bot TEXT,
  bot_seed TEXT,
  deck JSON NOT NULL,
  CONSTRAINT pk_seats PRIMARY KEY (table_id, seat),
  CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
  CONSTRAINT fk_seats_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
CREATE INDEX ix_seats_profile_id ON seats (profile_id);
INSERT INTO seats VALUES ('waiting', 0, '3aSEr05X7vCLdUhW', NULL, NULL, '{"name":"Ogres","paragon":null,"cards":["Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre","Test Ogre"],"saved":true}');
INSERT INTO seats VALUES ('played-on', 0, '3aSEr05X7vCLdUhW', NULL, NULL, '{"name":"","paragon":null,"cards":[]}');
INSERT INTO seats VALUES ('played-on', 1, NULL, 'random', '0x4906870f7daa59821bb241f3bd913fec', '{"name":"","paragon":null,"cards":[]}');
CREATE TABLE uploads (
  id TEXT NOT NULL,
  profile_id TEXT NOT NULL,
  rules TEXT NOT NULL,
  summary JSON NOT NULL,
  record TEXT NOT NULL,
  changed_at TIMESTAMP WITH TIME ZONE NOT NULL,
  CONSTRAINT pk_uploads PRIMARY KEY (id),
  CONSTRAINT fk_uploads_profile_id FOREIGN KEY(profile_id) REFERENCES profiles (id)
);
CREATE INDEX ix_uploads_profile_id ON uploads (profile_id);
INSERT INTO uploads VALUES ('upload', '3aSEr05X7vCLdUhW', 'lanes', '{"players":["Ann","Bo"],"outcome":{"winner":1},"turns":4,"digest":"ff287358951d692b4644009072a4c6e85301b628e428b45a728b5503d000358e"}', '{
 "format": "duellum-record",
 "version": 1,
 "engine": "0.1.0",
 "rules": "lanes",
 "house": {"health":30,"deck_size":30,"max_copies":2,"hand_limit":10,"first_hand":3,"second_hand":4,"slots":5,"max_mana":10},
 "players": ["Ann","Bo"],
 "notes": {},
 "outcome": {"winner":1,"reason":"health"},
 "seed": null,
 "first": null,
 "decks": null,
 "cards": [
  {"name":"Pebble","type":"melee","rarity":"common","cost":1,"attack":1,"health":1},
  {"name":"Brute","type":"melee","rarity":"common","cost":3,"attack":3,"health":3},
  {"name":"Ogre","type":"melee","rarity":"common","cost":6,"attack":6,"health":6},
  {"name":"Zap","type":"spell","rarity":"common","cost":1,"attack":0,"health":0,"text":"Deal 2 damage to any target."}
 ],
 "moves": [
  "attack Brute > p2",
  "end",
  "attack Ogre > p1"
 ],
 "events": [
  [{"kind":"start","seat":0,"deck":20,"paragon":null,"first":true},{"kind":"start","seat":1,"deck":20,"paragon":null,"first":false},{"kind":"card","audience":0,"card":"Zap","id":null,"cause":"setup","from_seat":0,"from_zone":"nowhere","to_seat":0,"to_zone":"hand","was_revealed":false},{"kind":"turn","seat":0,"amount":3},{"kind":"player","seat":0,"health":6,"energy":1,"max_energy":10,"paragon_waits":false},{"kind":"piece","seat":0,"card":"Brute","id":3,"type":"melee","place":"m1","host":null,"attack":3,"health":3,"max_health":3,"counters":0,"keywords":[],"resting":false,"silenced":false},{"kind":"player","seat":1,"health":5,"energy":10,"max_energy":10,"paragon_waits":false},{"kind":"piece","seat":1,"card":"Ogre","id":4,"type":"melee","place":"m5","host":null,"attack":6,"health":6,"max_health":6,"counters":0,"keywords":[],"resting":false,"silenced":false}],
  [{"kind":"attack","seat":0,"card":"Brute","id":3,"target":null,"target_id":null,"target_seat":1,"amount":0},{"kind":"piece","seat":0,"card":"Brute","id":3,"type":"melee","place":"m1","host":null,"attack":3,"health":3,"max_health":3,"counters":0,"keywords":[],"resting":true,"silenced":false},{"kind":"damage","seat":0,"card":"Brute","id":3,"target":null,"target_id":null,"target_seat":1,"amount":3},{"kind":"player","seat":1,"health":2,"energy":10,"max_energy":10,"paragon_waits":false}],
  [{"kind":"turn","seat":1,"amount":4},{"kind":"card","audience":1,"card":"Pebble","id":null,"cause":"draw","from_seat":1,"from_zone":"deck","to_seat":1,"to_zone":"hand","was_revealed":false},{"kind":"piece","seat":0,"card":"Brute","id":3,"type":"melee","place":"m1","host":null,"attack":3,"health":3,"max_health":3,"counters":0,"keywords":[],"resting":false,"silenced":false}],
  [{"kind":"attack","seat":1,"card":"Ogre","id":4,"target":null,"target_id":null,"target_seat":0,"amount":0},{"kind":"piece","seat":1,"card":"Ogre","id":4,"type":"melee","place":"m5","host":null,"attack":6,"health":6,"max_health":6,"counters":0,"keywords":[],"resting":true,"silenced":false},{"kind":"damage","seat":1,"card":"Ogre","id":4,"target":null,"target_id":null,"target_seat":0,"amount":6},{"kind":"player","seat":0,"health":0,"energy":1,"max_energy":10,"paragon_waits":false},{"kind":"end","winner":1,"reason":"health"}]
 ],
 "checkpoints": [
  {"after":0,"digest":"d1e745d3391dd92e72cfec3d07e1004a463d96d6b55edf731f7c47726c255f74","state":{"turn":3,"last_uid":4,"sides":[{"open_places":2044,"energy":1,"max_energy":10,"player":0,"chance":[2807719164,1668489919,0],"paragon":null,"board":[1],"hand":[2],"deck":[3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22],"discard":[],"bank":[],"singularity":[]},{"open_places":2014,"energy":10,"max_energy":10,"player":2,"chance":[3440337363,830416503,0],"paragon":null,"board":[3],"hand":[],"deck":[25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44],"discard":[],"bank":[],"singularity":[]}],"chance":[2642226052,1977601347,4],"outcome":null,"resolving":null,"this_turn":[],"last_turn":[],"agenda":null,"queue":[],"running":[],"raised":[],"interrupts":[],"delayed":[],"cards":[{"is":"\tplayer"},{"is":"brute"},{"is":"zap"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"pebble"},{"is":"\tplayer","owner":1},{"is":"ogre","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1},{"is":"pebble","owner":1}],"entities":[{"uid":1,"max_health":30,"damage":24,"card":0,"zone":7,"seat":0,"keywords":[],"powers":[],"changes":[]},{"uid":3,"place":1,"attack":3,"max_health":3,"card":1,"zone":0,"seat":0,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":2,"max_health":30,"damage":25,"card":23,"zone":7,"seat":1,"keywords":[],"powers":[],"changes":[]},{"holder":1,"uid":4,"place":5,"attack":6,"max_health":6,"card":24,"zone":0,"seat":1,"keywords":[],"powers":[],"changes":[]}]}}
 ],
 "position": null
}
', '2026-12-25 12:48:52.447863');
