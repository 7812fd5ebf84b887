-- One finished game, and one of Rainbow Fish that waits for North to answer a Reverse. Never edit this.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE audit (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	user_id BIGINT, 
	action TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "audit" VALUES(1456074443980800013,1,1767225600.0,1456074443980800029,'settings','defaults: go_fish rounds:2');
CREATE TABLE careers (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	asks INTEGER NOT NULL, 
	hits INTEGER NOT NULL, 
	longest_run INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "careers" VALUES(1456074443980800013,1456074443980800017,'North',2.76353894931404973087e+01,8.06590141354368,1,1,1,1,1,1);
INSERT INTO "careers" VALUES(1456074443980800013,1456074443980800018,'South',2.23646105068595026912e+01,8.06590141354368,1,0,0,0,0,0);
CREATE TABLE channels (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	last_played TEXT NOT NULL, 
	PRIMARY KEY (channel_id)
);
INSERT INTO "channels" VALUES(1456074443980800016,1456074443980800013,'{"game":"go_fish","choices":{}}');
CREATE TABLE decks (
	"key" TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE entries (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	result INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	score INTEGER NOT NULL, 
	books INTEGER NOT NULL, 
	asks INTEGER NOT NULL, 
	hits INTEGER NOT NULL, 
	longest_run INTEGER NOT NULL, 
	won BOOLEAN NOT NULL, 
	forfeit BOOLEAN NOT NULL, 
	PRIMARY KEY (user_id, guild_id, result)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES(1456074443980800017,1456074443980800013,1,1,3,1,1,1,1,1,1,0);
INSERT INTO "entries" VALUES(1456074443980800018,1456074443980800013,1,2,1,0,0,0,0,0,0,0);
CREATE TABLE leagues (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	recounts_asked INTEGER NOT NULL, 
	recounts_done INTEGER NOT NULL, 
	removed_at DOUBLE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "leagues" VALUES(1456074443980800013,'{"schedule":"monthly","time_zone":"UTC","channel_id":null,"defaults":{"go_fish":{"rounds":2}},"excluded_games":[],"excluded_channels":[],"only_channels":[]}',0,0,NULL);
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	preferences TEXT NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800018,'{"ping":"always","order":"ask"}');
CREATE TABLE results (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	channel_id BIGINT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	voided BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "results" VALUES(1456074443980800013,1,'166955dec947df5','go_fish',1,1456074443980800016,1767225600.0,0);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT, 
	schedule TEXT NOT NULL, 
	period TEXT NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE, 
	closed BOOLEAN NOT NULL, 
	announced BOOLEAN NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800013,1,NULL,'monthly','2026-01-01',1767225600.0,1769904000.0,0,0);
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	books INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, season, game, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES(1456074443980800013,0,'',1456074443980800017,3,1,1,1);
INSERT INTO "standings" VALUES(1456074443980800013,0,'',1456074443980800018,1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800013,0,'go_fish',1456074443980800017,3,1,1,1);
INSERT INTO "standings" VALUES(1456074443980800013,0,'go_fish',1456074443980800018,1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800013,1,'',1456074443980800017,3,1,1,1);
INSERT INTO "standings" VALUES(1456074443980800013,1,'',1456074443980800018,1,0,0,1);
INSERT INTO "standings" VALUES(1456074443980800013,1,'go_fish',1456074443980800017,3,1,1,1);
INSERT INTO "standings" VALUES(1456074443980800013,1,'go_fish',1456074443980800018,1,0,0,1);
CREATE TABLE tables (
	id TEXT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	parent_id BIGINT, 
	open_in BIGINT, 
	revision INTEGER NOT NULL, 
	shown INTEGER NOT NULL, 
	format INTEGER NOT NULL, 
	message_id BIGINT, 
	wake_at DOUBLE, 
	ended_at DOUBLE, 
	set_aside BOOLEAN NOT NULL, 
	snapshot TEXT NOT NULL, 
	log TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('166955dec947df5',1456074443980800013,1456074443980800016,NULL,NULL,4,4,1,1456074443980800036,NULL,1767225600.0,0,'{"table":{"id":"166955dec947df5","venue":{"guild_id":1456074443980800013,"channel_id":1456074443980800016,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800017,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0},{"name":"South","user_id":1456074443980800018,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0}],"host":1456074443980800017,"opened_at":1767225600.0,"last_played":null,"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800017,"points":3,"season_points":3,"season_place":1,"rating":null,"rating_change":null},{"user_id":1456074443980800018,"points":1,"season_points":1,"season_place":2,"rating":null,"rating_change":null}],"requests":[1456074443980800030,1456074443980800032,1456074443980800035]},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish"},"hands":[[],[45]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1}}','["Dealt",0,[3,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
');
INSERT INTO "tables" VALUES('585c0d62eed2d2a',1456074443980800013,1456074443980800016,NULL,1456074443980800016,5,5,1,1456074443980800048,1767225620.0,NULL,0,'{"table":{"id":"585c0d62eed2d2a","venue":{"guild_id":1456074443980800013,"channel_id":1456074443980800016,"parent_id":null},"setup":{"game":"rainbow","choices":{"stack_reverses":true,"rounds":2}},"rules":{"deck":"full","stack_reverses":true,"kind":"rainbow"},"goal":{"to_points":null,"rounds":2},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800017,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0},{"name":"South","user_id":1456074443980800018,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0}],"host":1456074443980800017,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225620.0,"remind_at":null,"wake_at":1767225620.0,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800039,1456074443980800041,1456074443980800044,1456074443980800046]},"series":{"goal":{"to_points":null,"rounds":2},"state":{"rules":{"deck":"full","stack_reverses":true,"kind":"rainbow"},"hands":[[28,11,44],[30,15,47]],"stock":[16,0,1,2,3,4,5,6,7,8,9,10,12,13,14,17,18,19,20,21,22,23,24,25,26,27,29,31,32,33,34,35,36,37,38,39,40,41,42,43,45,48,49,50,51,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,52,53,54,52,53,54,52,53,54],"turn":0,"books":[],"discards":[46],"question":{"ask":{"seat":0,"target":1,"by":"rank","value":7},"waiting":[0],"reverser":1},"shielded":[],"aiming":false,"ending":null,"decision":4,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1}}','["Dealt",0,[3,4]]
["TurnTo",0]
["Saw",null,0,[28,11,44]]
["Saw",null,1,[30,15,46,47]]
["Asked",0,1,"rank",7]
["Played",1,46]
');
CREATE TABLE titles (
	guild_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, season, user_id)
);
CREATE INDEX careers_user ON careers (user_id);
CREATE INDEX entries_result ON entries (guild_id, result);
CREATE INDEX results_ended ON results (guild_id, ended_at);
CREATE INDEX results_season ON results (guild_id, season, number);
CREATE UNIQUE INDEX results_table ON results (table_id);
CREATE INDEX tables_ended ON tables (ended_at);
CREATE INDEX tables_guild ON tables (guild_id);
CREATE UNIQUE INDEX tables_open_in ON tables (open_in);
COMMIT;
