-- Made by tests/released/record.py. Never edit this.
-- {"now": 1767225600.0, "guild": 1456074443980800016, "channels": {"cards": 1456074443980800019, "past_night": 1456074443980800370, "night": 1456074443980800511, "go_fish": 1456074443980800638, "pairs": 1456074443980800660, "rainbow": 1456074443980800679, "literature": 1456074443980800702, "happy_families": 1456074443980800725, "authors": 1456074443980800746, "spade_the_gardener": 1456074443980800765, "dr_busby": 1456074443980800784, "cafe": 1456074443980800808, "computers": 1456074443980800827, "series": 1456074443980800837, "challenge": 1456074443980800845, "lobby": 1456074443980800849}, "people": {"North": 1456074443980800020, "South": 1456074443980800021, "East": 1456074443980800022, "West": 1456074443980800023, "Port": 1456074443980800024, "Starboard": 1456074443980800025, "Bow": 1456074443980800026, "Stern": 1456074443980800027, "Keel": 1456074443980800028, "Mast": 1456074443980800029, "Anchor": 1456074443980800030, "Manager": 1456074443980800032}, "hands": {"go_fish": [["the two of clubs", "the two of hearts", "the queen of clubs", "the eight of clubs", "the ace of hearts", "the six of spades"], ["the eight of spades", "the two of diamonds", "the ten of hearts", "the ace of spades", "the ace of diamonds", "the ten of spades"], ["the jack of hearts", "the six of diamonds", "the nine of diamonds", "the seven of diamonds", "the nine of spades"]], "pairs": [["the seven of diamonds", "the queen of hearts", "the two of hearts", "the king of diamonds"], ["the ten of hearts", "the ace of hearts", "the eight of diamonds", "the king of hearts"]], "rainbow": [["Special Wild", "Wild Draw 4", "yellow 7", "red 4", "yellow 0", "red Draw 2", "blue 0", "blue 4"], ["red 6", "blue 1", "yellow 1", "red 2", "blue 6", "green 1"], ["blue 3", "yellow 5", "yellow 3", "Wild Draw 4", "blue 5", "yellow Reverse", "blue Draw 2", "red Skip"]], "literature": [["the six of clubs", "the king of clubs", "the nine of hearts", "the queen of hearts", "the seven of hearts", "the nine of diamonds", "the ace of hearts", "the jack of hearts", "the queen of spades", "the king of diamonds", "the ace of clubs", "the ace of diamonds"], ["the ten of diamonds", "the six of diamonds", "the four of diamonds", "the queen of clubs", "the five of clubs", "the nine of clubs", "the ten of clubs", "the king of spades", "the six of spades", "the four of spades", "the seven of clubs"], ["the five of diamonds", "the ten of hearts", "the two of hearts", "the nine of spades", "the two of diamonds", "the two of spades", "the seven of spades", "the three of hearts", "the four of hearts", "the jack of clubs", "the three of diamonds", "the four of clubs", "the ten of spades", "the ace of spades", "the three of spades", "the seven of diamonds", "the six of hearts"], ["the jack of spades", "the two of clubs", "the king of hearts", "the five of spades", "the three of clubs", "the queen of diamonds", "the five of hearts", "the jack of diamonds"]], "happy_families": [["the sailor himself", "the baker's son", "the grocer's son", "the butcher's son", "the doctor's son", "the doctor himself", "the sailor's daughter", "the carpenter himself", "the sweep himself", "the butcher himself", "the farmer's daughter", "the tailor's wife", "the painter's wife", "the butcher's daughter", "the farmer's wife", "the farmer himself", "the painter himself", "the doctor's wife", "the carpenter's son"], ["the carpenter's wife", "the baker's daughter", "the baker's wife", "the barber's daughter", "the farmer's son", "the painter's son", "the sweep's wife", "the tailor himself", "the barber's wife", "the sailor's wife", "the grocer's wife", "the grocer himself", "the tailor's daughter"], ["the butcher's wife", "the barber himself", "the sailor's son", "the grocer's daughter", "the sweep's son", "the barber's son", "the doctor's daughter", "the baker himself", "the tailor's son", "the sweep's daughter", "the painter's daughter", "the carpenter's daughter"]], "authors": [["Austen's Emma", "Austen's Pride and Prejudice", "Poe's Annabel Lee", "Eliot's Romola", "Alcott's Little Men", "Scott's Ivanhoe", "Shakespeare's Macbeth", "Alcott's Little Women", "Eliot's Silas Marner", "Scott's Kenilworth"], ["Austen's Mansfield Park", "Wilde's Salome", "Stevenson's The Black Arrow", "Scott's Waverley", "Hardy's Jude the Obscure", "Poe's The Black Cat", "Alcott's Jo's Boys"]], "spade_the_gardener": [["Club's son", "Heart himself", "Spade's dog", "Heart's servant", "Diamond's son", "Heart's dog", "Heart's son", "Diamond's wife", "Spade's servant", "Spade himself"], ["Heart's wife", "Diamond's servant", "Club's wife", "Club himself", "Diamond's dog"]], "dr_busby": [["Dr Busby's nephew", "Dr Busby's sister", "Judge Quill's cat"], ["Dr Busby's cook", "Judge Quill's nephew", "Captain Keel in person", "Judge Quill's cook"], ["Miss Churn's cat", "Captain Keel's sister", "Judge Quill in person", "Miss Churn's sister", "Judge Quill's sister"], ["Dr Busby's cat", "Miss Churn's cook", "Captain Keel's cat", "Miss Churn's nephew", "Dr Busby in person", "Captain Keel's cook", "Captain Keel's nephew", "Miss Churn in person"]], "cafe": [["pie c", "cake b", "tea c", "tea d", "cake a", "cake d"], ["bun c", "pie a", "soup a", "pie b", "tea a", "pie d", "bun b", "soup b", "bun d"]], "computers": [["the six of hearts", "the eight of hearts", "the jack of spades", "the three of spades"], ["the ten of hearts", "the four of hearts", "the queen of diamonds", "the four of clubs", "the queen of clubs"], ["the eight of spades", "the king of clubs", "the jack of hearts", "the ace of spades", "the seven of spades", "the king of diamonds", "the five of hearts"]], "series": [[], ["the king of diamonds"]]}}
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE audit (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	user_id BIGINT, 
	action TEXT NOT NULL, 
	detail TEXT NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "audit" VALUES(1456074443980800016,1,1767225600.0,1456074443980800032,'name_season','Opening');
INSERT INTO "audit" VALUES(1456074443980800016,2,1767225600.0,1456074443980800032,'new_season','2');
INSERT INTO "audit" VALUES(1456074443980800016,3,1767225600.0,1456074443980800032,'void','7');
INSERT INTO "audit" VALUES(1456074443980800016,4,1767225600.0,1456074443980800032,'hide','');
INSERT INTO "audit" VALUES(1456074443980800016,5,1767225600.0,1456074443980800032,'settings','the time zone to Europe/Berlin');
INSERT INTO "audit" VALUES(1456074443980800016,6,1767225600.0,1456074443980800032,'settings','the digest on');
INSERT INTO "audit" VALUES(1456074443980800016,7,1767225600.0,1456074443980800032,'settings','Authors not to count');
INSERT INTO "audit" VALUES(1456074443980800016,8,1767225600.0,1456074443980800032,'settings','the default rules of Spade the Gardener');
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
INSERT INTO "careers" VALUES(1456074443980800016,-2371431474782475308,'',2.79153095901286150146e+01,8.27865062443407850878e+00,1,1,1,1,1,1);
INSERT INTO "careers" VALUES(1456074443980800016,1456074443980800020,'North',3.08075180689990197886e+01,6.65732586684501459473e+00,12,69,42,9,1,4);
INSERT INTO "careers" VALUES(1456074443980800016,1456074443980800021,'South',2.15654803227705045283e+01,6.47236549087636880983e+00,12,58,33,6,1,1);
INSERT INTO "careers" VALUES(1456074443980800016,1456074443980800022,'East',2.36007645322467034536e+01,6.99043868620570307825e+00,9,51,27,3,0,1);
INSERT INTO "careers" VALUES(1456074443980800016,1456074443980800023,'West',2.08946712981996220994e+01,7.80188040626703216418e+00,4,16,5,2,1,1);
CREATE TABLE channels (
	channel_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	last_played TEXT NOT NULL, 
	PRIMARY KEY (channel_id)
);
INSERT INTO "channels" VALUES(1456074443980800019,1456074443980800016,'{"game":"go_fish","choices":{}}');
INSERT INTO "channels" VALUES(1456074443980800370,1456074443980800016,'{"game":"go_fish","choices":{}}');
INSERT INTO "channels" VALUES(1456074443980800511,1456074443980800016,'{"game":"go_fish","choices":{}}');
CREATE TABLE decks (
	"key" TEXT NOT NULL, 
	deck TEXT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "decks" VALUES('cafe@8df7d42c5e2c','{"title":"Café","card":"{family} {member}","ask":"Have you got {card}?","ask_family":"Anything from {family}?","miss":"Sorry, no!","book":"family","books":"families","max_players":6,"members":[{"name":"a","card":null},{"name":"b","card":null},{"name":"c","card":null},{"name":"d","card":null}],"families":[{"name":"tea","emoji":"","members":null},{"name":"cake","emoji":"","members":null},{"name":"soup","emoji":"","members":null},{"name":"pie","emoji":"","members":null},{"name":"bun","emoji":"","members":null}],"translations":{}}');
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
	forfeit BOOLEAN NOT NULL, rating INTEGER, team INTEGER, 
	PRIMARY KEY (user_id, guild_id, result)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES(-2371431474782475308,1456074443980800016,11,1,11,1,1,1,1,1,1,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,1,1,11,1,1,1,1,1,1,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,2,1,11,1,1,1,1,1,1,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,3,2,1,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,4,1,11,1,1,1,1,1,1,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,5,2,1,0,0,0,0,0,0,0,1083,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,6,1,11,1,1,1,1,1,1,0,1136,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,7,2,1,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,8,1,9,1,1,1,1,1,1,0,1149,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,9,1,11,1,1,1,1,1,1,0,1193,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,10,1,11,5,5,32,23,9,1,0,1228,0);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,11,2,5,0,0,0,0,0,0,0,1212,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,12,2,6,3,3,18,8,2,0,0,1215,NULL);
INSERT INTO "entries" VALUES(1456074443980800020,1456074443980800016,13,1,8,2,2,13,5,2,1,0,1217,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,1,2,1,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,2,2,4,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,3,1,11,1,1,1,1,1,1,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,4,2,4,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,5,1,11,1,1,1,1,1,1,0,1091,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,6,2,4,0,0,0,0,0,0,0,1073,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,7,1,11,1,1,1,1,1,1,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,8,1,9,1,1,0,0,0,1,0,1090,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,9,2,6,0,0,0,0,0,0,0,1089,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,10,2,1,2,2,27,18,6,0,0,1070,1);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,11,2,5,0,0,0,0,0,0,0,1065,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,12,3,1,1,1,14,4,1,0,0,1034,NULL);
INSERT INTO "entries" VALUES(1456074443980800021,1456074443980800016,13,1,8,2,2,15,9,5,1,0,1043,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,2,2,4,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,4,2,4,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,6,2,4,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,8,3,1,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,9,2,6,0,0,0,0,0,0,0,970,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,10,1,11,5,5,12,7,3,1,0,1007,0);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,11,2,5,0,0,0,0,0,0,0,1004,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,12,1,11,5,5,26,14,3,1,0,1064,NULL);
INSERT INTO "entries" VALUES(1456074443980800022,1456074443980800016,13,4,1,1,1,13,6,2,0,0,1053,NULL);
INSERT INTO "entries" VALUES(1456074443980800023,1456074443980800016,9,4,0,0,0,0,0,0,0,1,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800023,1456074443980800016,10,2,1,2,2,8,2,1,0,0,NULL,1);
INSERT INTO "entries" VALUES(1456074443980800023,1456074443980800016,11,2,5,0,0,0,0,0,0,0,NULL,NULL);
INSERT INTO "entries" VALUES(1456074443980800023,1456074443980800016,13,1,8,2,2,8,3,2,1,0,NULL,NULL);
CREATE TABLE hidden (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "hidden" VALUES(1456074443980800016,1456074443980800023);
CREATE TABLE invitations (
	occasion TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	sender_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	outcome TEXT NOT NULL, 
	PRIMARY KEY (occasion, user_id)
);
INSERT INTO "invitations" VALUES('1456074443980800846',1456074443980800021,1456074443980800022,1456074443980800016,1767225600.0,'pending');
INSERT INTO "invitations" VALUES('1456074443980800854',1456074443980800022,1456074443980800020,1456074443980800016,1767225600.0,'pending');
CREATE TABLE ladder (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	hinted BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (user_id, guild_id, game, level, hinted)
);
INSERT INTO "ladder" VALUES(1456074443980800020,1456074443980800016,'go_fish','hard',0,1,1);
CREATE TABLE leagues (
	guild_id BIGINT NOT NULL, 
	settings TEXT NOT NULL, 
	recounts_asked INTEGER NOT NULL, 
	recounts_done INTEGER NOT NULL, 
	removed_at DOUBLE, week_ends_at DOUBLE, digested_at DOUBLE, role_trouble TEXT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "leagues" VALUES(1456074443980800016,'{"schedule":"monthly","time_zone":"Europe/Berlin","channel_id":null,"defaults":{"spade_the_gardener":{"turn_seconds":120}},"excluded_games":["authors"],"excluded_channels":[],"only_channels":[],"only_listed":false,"included_channels":[],"scale":"even","digest":true,"champion_role_id":null,"language":null}',1,1,NULL,1767567600.0,1767225600.0,NULL);
CREATE TABLE night_winners (
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	night_id TEXT NOT NULL, 
	PRIMARY KEY (user_id, guild_id, night_id)
);
INSERT INTO "night_winners" VALUES(1456074443980800022,1456074443980800016,'f8457a99ef8310c');
CREATE TABLE nights (
	id TEXT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	open_in BIGINT, 
	ended_at DOUBLE, 
	snapshot TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nights" VALUES('f8457a99ef8310c',1456074443980800016,1456074443980800370,NULL,1767225600.0,'{"id":"f8457a99ef8310c","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800370,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"seats":4,"length":1,"host":1456074443980800020,"entrants":[{"user_id":1456074443980800020,"name":"North","seen_at":1767225600.0,"out":null,"asked":false},{"user_id":1456074443980800021,"name":"South","seen_at":1767225600.0,"out":null,"asked":false},{"user_id":1456074443980800022,"name":"East","seen_at":1767225600.0,"out":null,"asked":false}],"deadline":1767228300.0,"stage":"over","rounds":[{"seated_at":1767225600.0,"matches":[{"table_id":"98104c42e8c885f","people":[1456074443980800022,1456074443980800020,1456074443980800021],"channel_id":1456074443980800370,"dealt":true,"greeted":true,"stopping":false,"outcome":"finished","scores":[{"user_id":1456074443980800022,"points":11,"won":true},{"user_id":1456074443980800020,"points":6,"won":false},{"user_id":1456074443980800021,"points":1,"won":false}]}],"bye":null}],"calls":0,"called_at":0.0,"is_break":false,"lacks_threads":false,"ending":"complete","requests":[1456074443980800371,1456074443980800374,1456074443980800376,1456074443980800378],"posted":{"message_id":1456074443980800373,"checksum":387521700,"call":0,"ping_id":null,"last_word":true},"language":"en"}');
INSERT INTO "nights" VALUES('62811e2caea06e6',1456074443980800016,1456074443980800511,1456074443980800511,NULL,'{"id":"62811e2caea06e6","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800511,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"seats":4,"length":2,"host":1456074443980800020,"entrants":[{"user_id":1456074443980800020,"name":"North","seen_at":1767225600.0,"out":null,"asked":false},{"user_id":1456074443980800021,"name":"South","seen_at":1767225600.0,"out":null,"asked":false},{"user_id":1456074443980800022,"name":"East","seen_at":1767225600.0,"out":null,"asked":false},{"user_id":1456074443980800023,"name":"West","seen_at":1767225600.0,"out":null,"asked":false}],"deadline":1767225660.0,"stage":"calling","rounds":[{"seated_at":1767225600.0,"matches":[{"table_id":"38cd0cdd75a9ef5","people":[1456074443980800020,1456074443980800023,1456074443980800021,1456074443980800022],"channel_id":1456074443980800511,"dealt":true,"greeted":true,"stopping":false,"outcome":"finished","scores":[{"user_id":1456074443980800020,"points":8,"won":true},{"user_id":1456074443980800023,"points":8,"won":true},{"user_id":1456074443980800021,"points":8,"won":true},{"user_id":1456074443980800022,"points":1,"won":false}]}],"bye":null}],"calls":1,"called_at":1767225600.0,"is_break":true,"lacks_threads":false,"ending":null,"requests":[1456074443980800512,1456074443980800515,1456074443980800517,1456074443980800519,1456074443980800521],"posted":{"message_id":1456074443980800514,"checksum":3594478763,"call":1,"ping_id":1456074443980800637,"last_word":false},"language":"en"}');
CREATE TABLE people (
	user_id BIGINT NOT NULL, 
	preferences TEXT NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "people" VALUES(1456074443980800020,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800021,'{"ping":"auto","order":"ask","cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800022,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800023,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800025,'{"ping":"never","order":"defend","cards":"words","has_played":true,"invitations":false,"language":"de"}');
INSERT INTO "people" VALUES(1456074443980800026,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800027,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800028,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800029,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800030,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
INSERT INTO "people" VALUES(1456074443980800024,'{"ping":"auto","order":null,"cards":"emojis","has_played":true,"invitations":true,"language":null}');
CREATE TABLE results (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	table_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	season INTEGER NOT NULL, 
	channel_id BIGINT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	voided BOOLEAN NOT NULL, parent_id BIGINT, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "results" VALUES(1456074443980800016,1,'166955dec947df5','go_fish',1,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,2,'585c0d62eed2d2a','go_fish',1,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,3,'b39ed10090374c2','go_fish',1,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,4,'a973dac8410a66a','go_fish',1,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,5,'292c98f7f5cc457','go_fish',1,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,6,'0f9ea474655af32','go_fish',1,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,7,'900ac6c57f39dd9','go_fish',2,1456074443980800019,1767225600.0,1,NULL);
INSERT INTO "results" VALUES(1456074443980800016,8,'f516165c65e8b45','go_fish',2,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,9,'4b5c8dfed5007f5','go_fish',2,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,10,'31b69fa84856b72','literature',2,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,11,'f2bc6ddaaf38263','go_fish',2,1456074443980800019,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,12,'98104c42e8c885f','go_fish',2,1456074443980800370,1767225600.0,0,NULL);
INSERT INTO "results" VALUES(1456074443980800016,13,'38cd0cdd75a9ef5','go_fish',2,1456074443980800511,1767225600.0,0,NULL);
CREATE TABLE role_holders (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	role_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	name TEXT, 
	schedule TEXT NOT NULL, 
	period TEXT NOT NULL, 
	starts_at DOUBLE NOT NULL, 
	ends_at DOUBLE, 
	closed BOOLEAN NOT NULL, 
	announced BOOLEAN NOT NULL, scale TEXT, 
	PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800016,1,'Opening','monthly','2026-01-01',1767225600.0,1767225600.0,1,1,'even');
INSERT INTO "seasons" VALUES(1456074443980800016,2,NULL,'monthly','2026-01-01',1767225600.0,1769900400.0,0,0,'even');
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	points INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	books INTEGER NOT NULL, 
	games INTEGER NOT NULL, last_place INTEGER, 
	PRIMARY KEY (guild_id, season, game, user_id)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES(1456074443980800016,0,'',-2371431474782475308,11,1,1,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'',1456074443980800020,96,8,16,12,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'',1456074443980800021,65,4,8,12,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'',1456074443980800022,47,2,11,9,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'',1456074443980800023,14,1,4,4,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'go_fish',-2371431474782475308,11,1,1,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'go_fish',1456074443980800020,85,7,11,11,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'go_fish',1456074443980800021,64,4,6,11,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'go_fish',1456074443980800022,36,1,6,8,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'go_fish',1456074443980800023,13,1,2,3,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'literature',1456074443980800020,11,1,5,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'literature',1456074443980800021,1,0,2,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'literature',1456074443980800022,11,1,5,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,0,'literature',1456074443980800023,1,0,2,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,1,'',1456074443980800020,46,4,4,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,1,'',1456074443980800021,35,2,2,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,1,'',1456074443980800022,12,0,0,3,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,1,'go_fish',1456074443980800020,46,4,4,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,1,'go_fish',1456074443980800021,35,2,2,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,1,'go_fish',1456074443980800022,12,0,0,3,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'',-2371431474782475308,11,1,1,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'',1456074443980800020,50,4,12,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'',1456074443980800021,30,2,6,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'',1456074443980800022,35,2,11,6,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'',1456074443980800023,14,1,4,4,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'go_fish',-2371431474782475308,11,1,1,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'go_fish',1456074443980800020,39,3,7,5,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'go_fish',1456074443980800021,29,2,4,5,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'go_fish',1456074443980800022,24,1,6,5,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'go_fish',1456074443980800023,13,1,2,3,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'literature',1456074443980800020,11,1,5,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'literature',1456074443980800021,1,0,2,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'literature',1456074443980800022,11,1,5,1,NULL);
INSERT INTO "standings" VALUES(1456074443980800016,2,'literature',1456074443980800023,1,0,2,1,NULL);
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
	log TEXT NOT NULL, notes TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('166955dec947df5',1456074443980800016,1456074443980800019,NULL,NULL,4,4,1,1456074443980800039,NULL,1767225600.0,0,'{"table":{"id":"166955dec947df5","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":11,"season_points":11,"season_place":1,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":1,"season_points":1,"season_place":2,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":10}}],"requests":[1456074443980800033,1456074443980800035,1456074443980800038],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('585c0d62eed2d2a',1456074443980800016,1456074443980800019,NULL,NULL,5,5,1,1456074443980800049,NULL,1767225600.0,0,'{"table":{"id":"585c0d62eed2d2a","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":11,"season_points":22,"season_place":1,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":4,"season_points":5,"season_place":2,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":17}},{"user_id":1456074443980800022,"points":4,"season_points":4,"season_place":3,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":1}}],"requests":[1456074443980800041,1456074443980800043,1456074443980800045,1456074443980800048],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45],[8,9]],"stock":[43,0,1,2,3,4,5,6,7,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Saw",null,2,[8,9]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('b39ed10090374c2',1456074443980800016,1456074443980800019,NULL,NULL,4,4,1,1456074443980800057,NULL,1767225600.0,0,'{"table":{"id":"b39ed10090374c2","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":1,"season_points":23,"season_place":1,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":11,"season_points":16,"season_place":2,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":7}}],"requests":[1456074443980800051,1456074443980800053,1456074443980800056],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[45],[]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":1,"books":[{"seat":1,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1}],"hand_number":1,"reached":[]}}','["Dealt",0,[2,3]]
["TurnTo",1]
["Saw",null,0,[23,45]]
["Saw",null,1,[22,21,20]]
["Asked",1,0,"rank",5]
["Saw",0,1,[23]]
["Gave",0,1,1]
["Laid",1,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('a973dac8410a66a',1456074443980800016,1456074443980800019,NULL,NULL,5,5,1,1456074443980800067,NULL,1767225600.0,0,'{"table":{"id":"a973dac8410a66a","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":11,"season_points":34,"season_place":1,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":4,"season_points":20,"season_place":2,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":14}},{"user_id":1456074443980800022,"points":4,"season_points":8,"season_place":3,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":12}}],"requests":[1456074443980800059,1456074443980800061,1456074443980800063,1456074443980800066],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45],[8,9]],"stock":[43,0,1,2,3,4,5,6,7,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Saw",null,2,[8,9]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('292c98f7f5cc457',1456074443980800016,1456074443980800019,NULL,NULL,4,4,1,1456074443980800075,NULL,1767225600.0,0,'{"table":{"id":"292c98f7f5cc457","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":1,"season_points":35,"season_place":1,"rating":1083,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":11,"season_points":31,"season_place":2,"rating":1091,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":4}}],"requests":[1456074443980800069,1456074443980800071,1456074443980800074],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[45],[]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":1,"books":[{"seat":1,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1}],"hand_number":1,"reached":[]}}','["Dealt",0,[2,3]]
["TurnTo",1]
["Saw",null,0,[23,45]]
["Saw",null,1,[22,21,20]]
["Asked",1,0,"rank",5]
["Saw",0,1,[23]]
["Gave",0,1,1]
["Laid",1,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('0f9ea474655af32',1456074443980800016,1456074443980800019,NULL,NULL,5,5,1,1456074443980800085,NULL,1767225600.0,0,'{"table":{"id":"0f9ea474655af32","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":11,"season_points":46,"season_place":1,"rating":1136,"rating_change":53,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":4,"season_points":35,"season_place":2,"rating":1073,"rating_change":-18,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":11}},{"user_id":1456074443980800022,"points":4,"season_points":12,"season_place":3,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":23}}],"requests":[1456074443980800077,1456074443980800079,1456074443980800081,1456074443980800084],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45],[8,9]],"stock":[43,0,1,2,3,4,5,6,7,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Saw",null,2,[8,9]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('900ac6c57f39dd9',1456074443980800016,1456074443980800019,NULL,NULL,4,4,1,1456074443980800099,NULL,1767225600.0,0,'{"table":{"id":"900ac6c57f39dd9","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":1,"season_points":1,"season_place":2,"rating":1096,"rating_change":-40,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":10}},{"user_id":1456074443980800021,"points":11,"season_points":11,"season_place":1,"rating":1133,"rating_change":60,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}}],"requests":[1456074443980800093,1456074443980800095,1456074443980800098],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[45],[]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":1,"books":[{"seat":1,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1}],"hand_number":1,"reached":[]}}','["Dealt",0,[2,3]]
["TurnTo",1]
["Saw",null,0,[23,45]]
["Saw",null,1,[22,21,20]]
["Asked",1,0,"rank",5]
["Saw",0,1,[23]]
["Gave",0,1,1]
["Laid",1,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('f516165c65e8b45',1456074443980800016,1456074443980800019,NULL,NULL,5,5,1,1456074443980800111,NULL,1767225600.0,0,'{"table":{"id":"f516165c65e8b45","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":9,"season_points":9,"season_place":1,"rating":1149,"rating_change":13,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":9,"season_points":9,"season_place":1,"rating":1090,"rating_change":17,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800022,"points":1,"season_points":1,"season_place":3,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":8}}],"requests":[1456074443980800103,1456074443980800105,1456074443980800107,1456074443980800110],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45],[0,1]],"stock":[43,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":1,"rank":7,"cards":[28,29,30,31]},{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":1,"books":1,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,6,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45,28,29,30,31]]
["Saw",null,2,[0,1]]
["Laid",1,7,[28,29,30,31]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('4b5c8dfed5007f5',1456074443980800016,1456074443980800019,NULL,NULL,7,7,1,1456074443980800125,NULL,1767225600.0,0,'{"table":{"id":"4b5c8dfed5007f5","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"West","user_id":1456074443980800023,"level":null,"away":true,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":11,"season_points":20,"season_place":1,"rating":1193,"rating_change":44,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":6,"season_points":15,"season_place":2,"rating":1089,"rating_change":-1,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":5}},{"user_id":1456074443980800022,"points":6,"season_points":7,"season_place":3,"rating":970,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":8}},{"user_id":1456074443980800023,"points":0,"season_points":0,"season_place":4,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800022,"name":"East"},"gap":7}}],"requests":[1456074443980800117,1456074443980800119,1456074443980800122,1456074443980800124],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45],[0,1],[4,5]],"stock":[43,2,3,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":3,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2,2,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Saw",null,2,[0,1]]
["Saw",null,3,[4,5]]
["Notice","left",3]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('31b69fa84856b72',1456074443980800016,1456074443980800019,NULL,NULL,91,91,1,1456074443980800334,NULL,1767225600.0,0,'{"table":{"id":"31b69fa84856b72","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"literature","choices":{}},"rules":{"half_suits":9,"wrong_claim":"opponents","ask_for":"card","kind":"literature"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":10,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":0},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":9,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":1},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":5,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":0},{"name":"West","user_id":1456074443980800023,"level":null,"away":false,"covered":false,"turns":6,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":1}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,29],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":11,"season_points":31,"season_place":1,"rating":1228,"rating_change":35,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":1,"season_points":16,"season_place":3,"rating":1070,"rating_change":-19,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800022,"name":"East"},"gap":2}},{"user_id":1456074443980800022,"points":11,"season_points":18,"season_place":2,"rating":1007,"rating_change":37,"race":{"passed":[{"user_id":1456074443980800021,"name":"South"}],"passed_in_all":1,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":13}},{"user_id":1456074443980800023,"points":1,"season_points":1,"season_place":4,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":15}}],"requests":[1456074443980800323,1456074443980800325,1456074443980800327,1456074443980800333],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"half_suits":9,"wrong_claim":"opponents","ask_for":"card","kind":"literature"},"hands":[[45,46,47,44],[37,38,39,42],[41,43,40],[36]],"stock":[],"turn":0,"books":[{"seat":1,"rank":1,"cards":[6,7,8,9,10,11]},{"seat":1,"rank":3,"cards":[18,19,20,21,22,23]},{"seat":0,"rank":2,"cards":[12,13,14,15,16,17]},{"seat":2,"rank":0,"cards":[0,1,2,3,4,5]},{"seat":0,"rank":5,"cards":[30,31,32,33,34,35]},{"seat":0,"rank":4,"cards":[24,25,26,27,28,29]},{"seat":0,"rank":8,"cards":[48,49,50,51,52,53]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"decided","decision":87,"turns":29,"stalled":0},"dealer":1,"tallies":[{"score":5,"books":5,"asks":32,"hits":23,"longest_run":9},{"score":2,"books":2,"asks":27,"hits":18,"longest_run":6},{"score":5,"books":5,"asks":12,"hits":7,"longest_run":3},{"score":2,"books":2,"asks":8,"hits":2,"longest_run":1}],"hand_number":1,"reached":[]}}','["Dealt",1,[13,13,14,14]]
["TurnTo",1]
["Saw",null,0,[14,23,40,3,52,45,13,33,0,50,27,7,49]]
["Saw",null,1,[37,26,24,8,22,31,11,18,51,42,9,39,38]]
["Saw",null,2,[46,35,17,21,32,16,41,43,48,1,29,44,30,47]]
["Saw",null,3,[19,4,53,36,5,34,10,25,2,15,6,12,28,20]]
["Asked",1,2,"card",43]
["Saw",2,1,[43]]
["Gave",2,1,1]
["Asked",1,0,"card",46]
["Gave",0,1,0]
["Missed",1]
["TurnTo",0]
["Asked",0,3,"card",10]
["Saw",3,0,[10]]
["Gave",3,0,1]
["Asked",0,1,"card",16]
["Gave",1,0,0]
["Missed",0]
["TurnTo",1]
["Asked",1,2,"card",50]
["Gave",2,1,0]
["Missed",1]
["TurnTo",2]
["Asked",2,1,"card",43]
["Saw",1,2,[43]]
["Gave",1,2,1]
["Asked",2,3,"card",2]
["Saw",3,2,[2]]
["Gave",3,2,1]
["Asked",2,1,"card",34]
["Gave",1,2,0]
["Missed",2]
["TurnTo",1]
["Asked",1,0,"card",53]
["Gave",0,1,0]
["Missed",1]
["TurnTo",0]
["Asked",0,1,"card",21]
["Gave",1,0,0]
["Missed",0]
["TurnTo",1]
["Asked",1,0,"card",40]
["Saw",0,1,[40]]
["Gave",0,1,1]
["Asked",1,2,"card",48]
["Saw",2,1,[48]]
["Gave",2,1,1]
["Asked",1,2,"card",46]
["Saw",2,1,[46]]
["Gave",2,1,1]
["Asked",1,0,"card",34]
["Gave",0,1,0]
["Missed",1]
["TurnTo",0]
["Asked",0,1,"card",31]
["Saw",1,0,[31]]
["Gave",1,0,1]
["Asked",0,1,"card",26]
["Saw",1,0,[26]]
["Gave",1,0,1]
["Asked",0,3,"card",42]
["Gave",3,0,0]
["Missed",0]
["TurnTo",3]
["Asked",3,2,"card",22]
["Gave",2,3,0]
["Missed",3]
["TurnTo",2]
["Asked",2,1,"card",39]
["Saw",1,2,[39]]
["Gave",1,2,1]
["Asked",2,3,"card",25]
["Saw",3,2,[25]]
["Gave",3,2,1]
["Asked",2,1,"card",40]
["Saw",1,2,[40]]
["Gave",1,2,1]
["Asked",2,1,"card",20]
["Gave",1,2,0]
["Missed",2]
["TurnTo",1]
["Asked",1,2,"card",47]
["Saw",2,1,[47]]
["Gave",2,1,1]
["Asked",1,0,"card",41]
["Gave",0,1,0]
["Missed",1]
["TurnTo",0]
["Asked",0,1,"card",46]
["Saw",1,0,[46]]
["Gave",1,0,1]
["Asked",0,3,"card",12]
["Saw",3,0,[12]]
["Gave",3,0,1]
["Asked",0,3,"card",51]
["Gave",3,0,0]
["Missed",0]
["TurnTo",3]
["Asked",3,2,"card",27]
["Gave",2,3,0]
["Missed",3]
["TurnTo",2]
["Asked",2,1,"card",14]
["Gave",1,2,0]
["Missed",2]
["TurnTo",1]
["Asked",1,0,"card",10]
["Saw",0,1,[10]]
["Gave",0,1,1]
["Asked",1,2,"card",52]
["Gave",2,1,0]
["Missed",1]
["TurnTo",2]
["Asked",2,1,"card",12]
["Gave",1,2,0]
["Missed",2]
["TurnTo",1]
["Asked",1,2,"card",29]
["Saw",2,1,[29]]
["Gave",2,1,1]
["Asked",1,0,"card",7]
["Saw",0,1,[7]]
["Gave",0,1,1]
["Claimed",1,1,[3,1,1,1,1,1],[3,1,1,1,1,1],1]
["Asked",1,0,"card",26]
["Saw",0,1,[26]]
["Gave",0,1,1]
["Asked",1,0,"card",23]
["Saw",0,1,[23]]
["Gave",0,1,1]
["Asked",1,2,"card",21]
["Saw",2,1,[21]]
["Gave",2,1,1]
["Claimed",1,3,[1,3,3,1,1,1],[1,3,3,1,1,1],1]
["Asked",1,2,"card",39]
["Saw",2,1,[39]]
["Gave",2,1,1]
["Asked",1,0,"card",25]
["Gave",0,1,0]
["Missed",1]
["TurnTo",0]
["Asked",0,3,"card",24]
["Gave",3,0,0]
["Missed",0]
["TurnTo",3]
["Asked",3,0,"card",0]
["Saw",0,3,[0]]
["Gave",0,3,1]
["Asked",3,0,"card",39]
["Gave",0,3,0]
["Missed",3]
["TurnTo",0]
["Asked",0,1,"card",29]
["Saw",1,0,[29]]
["Gave",1,0,1]
["Asked",0,1,"card",42]
["Saw",1,0,[42]]
["Gave",1,0,1]
["Asked",0,3,"card",30]
["Gave",3,0,0]
["Missed",0]
["TurnTo",3]
["Asked",3,0,"card",17]
["Gave",0,3,0]
["Missed",3]
["TurnTo",0]
["Asked",0,1,"card",26]
["Saw",1,0,[26]]
["Gave",1,0,1]
["Asked",0,3,"card",5]
["Saw",3,0,[5]]
["Gave",3,0,1]
["Asked",0,1,"card",30]
["Gave",1,0,0]
["Missed",0]
["TurnTo",1]
["Asked",1,2,"card",44]
["Saw",2,1,[44]]
["Gave",2,1,1]
["Asked",1,0,"card",42]
["Saw",0,1,[42]]
["Gave",0,1,1]
["Asked",1,0,"card",27]
["Saw",0,1,[27]]
["Gave",0,1,1]
["Asked",1,0,"card",29]
["Saw",0,1,[29]]
["Gave",0,1,1]
["Asked",1,0,"card",49]
["Saw",0,1,[49]]
["Gave",0,1,1]
["Asked",1,0,"card",53]
["Gave",0,1,0]
["Missed",1]
["TurnTo",0]
["Asked",0,1,"card",24]
["Saw",1,0,[24]]
["Gave",1,0,1]
["Asked",0,3,"card",4]
["Saw",3,0,[4]]
["Gave",3,0,1]
["Asked",0,3,"card",49]
["Gave",3,0,0]
["Missed",0]
["TurnTo",3]
["Asked",3,2,"card",30]
["Saw",2,3,[30]]
["Gave",2,3,1]
["Asked",3,0,"card",1]
["Gave",0,3,0]
["Missed",3]
["TurnTo",0]
["Asked",0,3,"card",34]
["Saw",3,0,[34]]
["Gave",3,0,1]
["Asked",0,1,"card",51]
["Saw",1,0,[51]]
["Gave",1,0,1]
["Asked",0,3,"card",15]
["Saw",3,0,[15]]
["Gave",3,0,1]
["Claimed",0,2,[0,0,0,0,2,2],[0,0,0,0,2,2],0]
["Asked",0,1,"card",25]
["Gave",1,0,0]
["Missed",0]
["TurnTo",1]
["Asked",1,0,"card",52]
["Saw",0,1,[52]]
["Gave",0,1,1]
["Asked",1,2,"card",45]
["Gave",2,1,0]
["Missed",1]
["TurnTo",2]
["Asked",2,1,"card",29]
["Saw",1,2,[29]]
["Gave",1,2,1]
["Asked",2,3,"card",0]
["Saw",3,2,[0]]
["Gave",3,2,1]
["Claimed",2,0,[2,2,2,0,0,0],[2,2,2,0,0,0],0]
["Asked",2,3,"card",31]
["Gave",3,2,0]
["Missed",2]
["TurnTo",3]
["Asked",3,0,"card",48]
["Gave",0,3,0]
["Missed",3]
["TurnTo",0]
["Asked",0,3,"card",28]
["Saw",3,0,[28]]
["Gave",3,0,1]
["Asked",0,1,"card",48]
["Saw",1,0,[48]]
["Gave",1,0,1]
["Asked",0,1,"card",52]
["Saw",1,0,[52]]
["Gave",1,0,1]
["Asked",0,3,"card",30]
["Saw",3,0,[30]]
["Gave",3,0,1]
["Claimed",0,5,[0,0,2,0,0,2],[0,0,2,0,0,2],0]
["Asked",0,3,"card",53]
["Saw",3,0,[53]]
["Gave",3,0,1]
["Asked",0,1,"card",27]
["Saw",1,0,[27]]
["Gave",1,0,1]
["Claimed",0,4,[0,2,0,0,0,2],[0,2,0,0,0,2],0]
["Asked",0,1,"card",47]
["Saw",1,0,[47]]
["Gave",1,0,1]
["Asked",0,1,"card",44]
["Saw",1,0,[44]]
["Gave",1,0,1]
["Asked",0,1,"card",49]
["Saw",1,0,[49]]
["Gave",1,0,1]
["Claimed",0,8,[0,0,0,0,0,0],[0,0,0,0,0,0],0]
["Ended","decided"]
',NULL);
INSERT INTO "tables" VALUES('e67df8f882c18d2',1456074443980800016,1456074443980800019,NULL,NULL,4,4,1,1456074443980800341,NULL,1767225600.0,0,'{"table":{"id":"e67df8f882c18d2","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"Minnow","user_id":null,"level":"hard","away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":null,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"literature","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":"computer","deadline":1767226500.0,"remind_at":null,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800336,1456074443980800338,1456074443980800340],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('f2bc6ddaaf38263',1456074443980800016,1456074443980800019,NULL,NULL,7,7,1,1456074443980800355,NULL,1767225600.0,0,'{"table":{"id":"f2bc6ddaaf38263","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800019,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"West","user_id":1456074443980800023,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"a former player","user_id":-3896491367725351400,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":{"game":"go_fish","choices":{}},"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":5,"season_points":36,"season_place":1,"rating":1212,"rating_change":-16,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":5,"season_points":21,"season_place":3,"rating":1065,"rating_change":-5,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800022,"name":"East"},"gap":2}},{"user_id":1456074443980800022,"points":5,"season_points":23,"season_place":2,"rating":1004,"rating_change":-3,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":13}},{"user_id":1456074443980800023,"points":5,"season_points":6,"season_place":5,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":-3896491367725351400,"name":"a former player"},"gap":5}},{"user_id":-3896491367725351400,"points":11,"season_points":11,"season_place":4,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800021,"name":"South"},"gap":10}}],"requests":[1456074443980800347,1456074443980800349,1456074443980800351,1456074443980800354],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[45],[4,5],[8,9],[12,13],[]],"stock":[43,0,1,2,3,6,7,10,11,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":4,"books":[{"seat":4,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":3,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1}],"hand_number":1,"reached":[]}}','["Dealt",0,[2,2,2,2,3]]
["TurnTo",4]
["Saw",null,0,[23,45]]
["Saw",null,1,[4,5]]
["Saw",null,2,[8,9]]
["Saw",null,3,[12,13]]
["Saw",null,4,[22,21,20]]
["Asked",4,0,"rank",5]
["Saw",0,4,[23]]
["Gave",0,4,1]
["Laid",4,5,[20,21,22,23]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('98104c42e8c885f',1456074443980800016,1456074443980800370,NULL,NULL,59,59,1,1456074443980800507,NULL,1767225600.0,0,'{"table":{"id":"98104c42e8c885f","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800370,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":11,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":11,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":10,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800022,"opened_at":1767225600.0,"last_played":null,"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,31],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800022,"points":11,"season_points":34,"season_place":2,"rating":1064,"rating_change":60,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":8}},{"user_id":1456074443980800020,"points":6,"season_points":42,"season_place":1,"rating":1215,"rating_change":3,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":1,"season_points":22,"season_place":3,"rating":1034,"rating_change":-31,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800022,"name":"East"},"gap":12}}],"requests":[1456074443980800500,1456074443980800502,1456074443980800504,1456074443980800506],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":"f8457a99ef8310c","language":"en"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[21,23,16,17,19,20],[29,5,31,7,28],[]],"stock":[4,6,18,30,22],"turn":1,"books":[{"seat":1,"rank":9,"cards":[36,37,38,39]},{"seat":0,"rank":3,"cards":[12,13,14,15]},{"seat":1,"rank":11,"cards":[44,45,46,47]},{"seat":2,"rank":6,"cards":[24,25,26,27]},{"seat":0,"rank":10,"cards":[40,41,42,43]},{"seat":0,"rank":2,"cards":[8,9,10,11]},{"seat":0,"rank":8,"cards":[32,33,34,35]},{"seat":0,"rank":12,"cards":[48,49,50,51]},{"seat":1,"rank":0,"cards":[0,1,2,3]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":59,"turns":31,"stalled":0},"dealer":2,"tallies":[{"score":5,"books":5,"asks":26,"hits":14,"longest_run":3},{"score":3,"books":3,"asks":18,"hits":8,"longest_run":2},{"score":1,"books":1,"asks":14,"hits":4,"longest_run":1}],"hand_number":1,"reached":[]}}','["Dealt",2,[5,5,5]]
["TurnTo",0]
["Saw",null,0,[21,10,15,35,51]]
["Saw",null,1,[23,44,49,29,5]]
["Saw",null,2,[37,38,3,27,13]]
["Asked",0,2,"rank",3]
["Saw",2,0,[13]]
["Gave",2,0,1]
["Asked",0,1,"rank",12]
["Saw",1,0,[49]]
["Gave",1,0,1]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Asked",0,1,"rank",8]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[16]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",1]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[11]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",0]
["Gave",0,2,0]
["Missed",2]
["Saw",null,2,[31]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",2]
["Saw",1,0,[11]]
["Gave",1,0,1]
["Asked",0,1,"rank",5]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[45]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",7]
["Saw",2,1,[31]]
["Gave",2,1,1]
["Asked",1,0,"rank",11]
["Saw",0,1,[45]]
["Gave",0,1,1]
["Asked",1,2,"rank",11]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[8]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,1,"rank",0]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[7]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",2]
["Saw",1,0,[8]]
["Gave",1,0,1]
["Asked",0,2,"rank",4]
["Gave",2,0,0]
["Missed",0]
["Saw",null,0,[17]]
["Lucky",0,17]
["Asked",0,1,"rank",2]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[25]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",1]
["Saw",2,1,[7]]
["Gave",2,1,1]
["Asked",1,2,"rank",7]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[50]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",6]
["Saw",0,2,[25]]
["Gave",0,2,1]
["Asked",2,1,"rank",9]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[19]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,2,"rank",4]
["Saw",2,0,[19]]
["Gave",2,0,1]
["Asked",0,1,"rank",12]
["Saw",1,0,[50]]
["Gave",1,0,1]
["Asked",0,1,"rank",8]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[40]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",1]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[42]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",6]
["Gave",0,2,0]
["Missed",2]
["Saw",null,2,[43]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",10]
["Saw",1,0,[42]]
["Gave",1,0,1]
["Asked",0,2,"rank",10]
["Saw",2,0,[43]]
["Gave",2,0,1]
["Asked",0,1,"rank",2]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[33]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",7]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[39]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",9]
["Gave",0,2,0]
["Missed",2]
["Saw",null,2,[1]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",10]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[12]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",9]
["Saw",2,1,[37,38]]
["Gave",2,1,2]
["Asked",1,2,"rank",1]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[2]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,1,"rank",0]
["Saw",1,2,[2]]
["Gave",1,2,1]
["Asked",2,1,"rank",0]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[34]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,2,"rank",8]
["Saw",2,0,[34]]
["Gave",2,0,1]
["Asked",0,2,"rank",12]
["Gave",2,0,0]
["Missed",0]
["Saw",null,0,[26]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"rank",11]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[28]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",6]
["Saw",0,2,[26]]
["Gave",0,2,1]
["Asked",2,1,"rank",6]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[47]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,2,"rank",3]
["Gave",2,0,0]
["Missed",0]
["Saw",null,0,[36]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",11]
["Saw",2,1,[47]]
["Gave",2,1,1]
["Asked",1,0,"rank",9]
["Saw",0,1,[36]]
["Gave",0,1,1]
["Laid",1,9,[36,37,38,39]]
["Asked",1,0,"rank",7]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[14]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",6]
["Gave",0,2,0]
["Missed",2]
["Saw",null,2,[46]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",3]
["Saw",1,0,[14]]
["Gave",1,0,1]
["Laid",0,3,[12,13,14,15]]
["Asked",0,1,"rank",4]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[24]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",11]
["Saw",2,1,[46]]
["Gave",2,1,1]
["Laid",1,11,[44,45,46,47]]
["Asked",1,0,"rank",7]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[20]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",6]
["Saw",0,2,[24]]
["Gave",0,2,1]
["Laid",2,6,[24,25,26,27]]
["Asked",2,1,"rank",0]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[41]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,2,"rank",10]
["Saw",2,0,[41]]
["Gave",2,0,1]
["Laid",0,10,[40,41,42,43]]
["Asked",0,1,"rank",5]
["Saw",1,0,[20]]
["Gave",1,0,1]
["Asked",0,1,"rank",12]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[9]]
["Drew",0,1,"fish"]
["Laid",0,2,[8,9,10,11]]
["TurnTo",1]
["Asked",1,2,"rank",1]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[0]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,0,"rank",0]
["Gave",0,2,0]
["Missed",2]
["Saw",null,2,[32]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,2,"rank",8]
["Saw",2,0,[32]]
["Gave",2,0,1]
["Laid",0,8,[32,33,34,35]]
["Asked",0,2,"rank",5]
["Gave",2,0,0]
["Missed",0]
["Saw",null,0,[48]]
["Drew",0,1,"fish"]
["Laid",0,12,[48,49,50,51]]
["TurnTo",1]
["Asked",1,2,"rank",0]
["Saw",2,1,[3,1,2]]
["Gave",2,1,3]
["Laid",1,0,[0,1,2,3]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('38cd0cdd75a9ef5',1456074443980800016,1456074443980800511,NULL,NULL,50,50,1,1456074443980800635,NULL,1767225600.0,0,'{"table":{"id":"38cd0cdd75a9ef5","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800511,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":6,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"West","user_id":1456074443980800023,"level":null,"away":false,"covered":false,"turns":6,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":6,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":6,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"finished","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":null,"turn_key":[1,23],"votes":[],"votes_until":0.0,"awards":[{"user_id":1456074443980800020,"points":8,"season_points":50,"season_place":1,"rating":1217,"rating_change":2,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800023,"points":8,"season_points":0,"season_place":0,"rating":null,"rating_change":null,"race":{"passed":[],"passed_in_all":0,"ahead":null,"gap":0}},{"user_id":1456074443980800021,"points":8,"season_points":30,"season_place":3,"rating":1043,"rating_change":9,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800022,"name":"East"},"gap":5}},{"user_id":1456074443980800022,"points":1,"season_points":35,"season_place":2,"rating":1053,"rating_change":-11,"race":{"passed":[],"passed_in_all":0,"ahead":{"user_id":1456074443980800020,"name":"North"},"gap":15}}],"requests":[1456074443980800628,1456074443980800630,1456074443980800632,1456074443980800634],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":"62811e2caea06e6","language":"en"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[31,30,28],[],[14,12,27,25,24,17,16,19],[32,51,34,49,33,50,13]],"stock":[26,15,18,29,48,35],"turn":1,"books":[{"seat":2,"rank":9,"cards":[36,37,38,39]},{"seat":3,"rank":11,"cards":[44,45,46,47]},{"seat":2,"rank":0,"cards":[0,1,2,3]},{"seat":0,"rank":5,"cards":[20,21,22,23]},{"seat":0,"rank":2,"cards":[8,9,10,11]},{"seat":1,"rank":1,"cards":[4,5,6,7]},{"seat":1,"rank":10,"cards":[40,41,42,43]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":50,"turns":23,"stalled":0},"dealer":1,"tallies":[{"score":2,"books":2,"asks":13,"hits":5,"longest_run":2},{"score":2,"books":2,"asks":8,"hits":3,"longest_run":2},{"score":2,"books":2,"asks":15,"hits":9,"longest_run":5},{"score":1,"books":1,"asks":13,"hits":6,"longest_run":2}],"hand_number":1,"reached":[]}}','["Dealt",1,[5,5,5,5]]
["TurnTo",2]
["Saw",null,0,[22,12,39,47,5]]
["Saw",null,1,[41,43,38,24,11]]
["Saw",null,2,[4,2,14,36,0]]
["Saw",null,3,[32,44,25,16,37]]
["Asked",2,0,"rank",1]
["Saw",0,2,[5]]
["Gave",0,2,1]
["Asked",2,3,"rank",9]
["Saw",3,2,[37]]
["Gave",3,2,1]
["Asked",2,0,"rank",9]
["Saw",0,2,[39]]
["Gave",0,2,1]
["Asked",2,0,"rank",3]
["Saw",0,2,[12]]
["Gave",0,2,1]
["Asked",2,1,"rank",9]
["Saw",1,2,[38]]
["Gave",1,2,1]
["Laid",2,9,[36,37,38,39]]
["Asked",2,0,"rank",3]
["Gave",0,2,0]
["Missed",2]
["Saw",null,2,[3]]
["Drew",2,1,"fish"]
["TurnTo",3]
["Asked",3,1,"rank",6]
["Saw",1,3,[24]]
["Gave",1,3,1]
["Asked",3,0,"rank",11]
["Saw",0,3,[47]]
["Gave",0,3,1]
["Asked",3,2,"rank",11]
["Gave",2,3,0]
["Missed",3]
["Saw",null,3,[51]]
["Drew",3,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",5]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[31]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",10]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[49]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,1,"rank",0]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[27]]
["Drew",2,1,"fish"]
["TurnTo",3]
["Asked",3,0,"rank",4]
["Gave",0,3,0]
["Missed",3]
["Saw",null,3,[45]]
["Drew",3,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",5]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[20]]
["Lucky",0,20]
["Asked",0,1,"rank",5]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[42]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"rank",10]
["Saw",0,1,[42]]
["Gave",0,1,1]
["Asked",1,0,"rank",12]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[30]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,3,"rank",6]
["Saw",3,2,[25,24]]
["Gave",3,2,2]
["Asked",2,3,"rank",6]
["Gave",3,2,0]
["Missed",2]
["Saw",null,2,[34]]
["Drew",2,1,"fish"]
["TurnTo",3]
["Asked",3,2,"rank",8]
["Saw",2,3,[34]]
["Gave",2,3,1]
["Asked",3,1,"rank",12]
["Saw",1,3,[49]]
["Gave",1,3,1]
["Asked",3,2,"rank",11]
["Gave",2,3,0]
["Missed",3]
["Saw",null,3,[46]]
["Lucky",3,46]
["Laid",3,11,[44,45,46,47]]
["Asked",3,0,"rank",8]
["Gave",0,3,0]
["Missed",3]
["Saw",null,3,[6]]
["Drew",3,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",7]
["Saw",1,0,[30]]
["Gave",1,0,1]
["Asked",0,1,"rank",7]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[28]]
["Lucky",0,28]
["Asked",0,3,"rank",5]
["Gave",3,0,0]
["Missed",0]
["Saw",null,0,[10]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"rank",10]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[1]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,3,"rank",3]
["Gave",3,2,0]
["Missed",2]
["Saw",null,2,[17]]
["Drew",2,1,"fish"]
["TurnTo",3]
["Asked",3,1,"rank",1]
["Gave",1,3,0]
["Missed",3]
["Saw",null,3,[21]]
["Drew",3,1,"fish"]
["TurnTo",0]
["Asked",0,3,"rank",5]
["Saw",3,0,[21]]
["Gave",3,0,1]
["Asked",0,1,"rank",2]
["Saw",1,0,[11]]
["Gave",1,0,1]
["Asked",0,3,"rank",7]
["Gave",3,0,0]
["Missed",0]
["Saw",null,0,[9]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"rank",10]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[8]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,3,"rank",4]
["Saw",3,2,[16]]
["Gave",3,2,1]
["Asked",2,3,"rank",1]
["Saw",3,2,[6]]
["Gave",3,2,1]
["Asked",2,1,"rank",0]
["Saw",1,2,[1]]
["Gave",1,2,1]
["Laid",2,0,[0,1,2,3]]
["Asked",2,3,"rank",4]
["Gave",3,2,0]
["Missed",2]
["Saw",null,2,[33]]
["Drew",2,1,"fish"]
["TurnTo",3]
["Asked",3,2,"rank",8]
["Saw",2,3,[33]]
["Gave",2,3,1]
["Asked",3,0,"rank",12]
["Gave",0,3,0]
["Missed",3]
["Saw",null,3,[23]]
["Drew",3,1,"fish"]
["TurnTo",0]
["Asked",0,3,"rank",5]
["Saw",3,0,[23]]
["Gave",3,0,1]
["Laid",0,5,[20,21,22,23]]
["Asked",0,1,"rank",2]
["Saw",1,0,[8]]
["Gave",1,0,1]
["Laid",0,2,[8,9,10,11]]
["Asked",0,2,"rank",7]
["Gave",2,0,0]
["Missed",0]
["Saw",null,0,[50]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,3,"rank",10]
["Gave",3,1,0]
["Missed",1]
["Saw",null,1,[7]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,1,"rank",6]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[19]]
["Drew",2,1,"fish"]
["TurnTo",3]
["Asked",3,0,"rank",12]
["Saw",0,3,[50]]
["Gave",0,3,1]
["Asked",3,0,"rank",12]
["Gave",0,3,0]
["Missed",3]
["Saw",null,3,[13]]
["Drew",3,1,"fish"]
["TurnTo",0]
["Asked",0,3,"rank",7]
["Gave",3,0,0]
["Missed",0]
["Saw",null,0,[40]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,2,"rank",1]
["Saw",2,1,[4,5,6]]
["Gave",2,1,3]
["Laid",1,1,[4,5,6,7]]
["Asked",1,0,"rank",10]
["Saw",0,1,[40]]
["Gave",0,1,1]
["Laid",1,10,[40,41,42,43]]
["Ended","empty_hand"]
',NULL);
INSERT INTO "tables" VALUES('b1f4926094f3493',1456074443980800016,1456074443980800638,NULL,1456074443980800638,9,9,1,1456074443980800659,1767226000.0,NULL,0,'{"table":{"id":"b1f4926094f3493","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800638,"parent_id":null},"setup":{"game":"go_fish","choices":{"empty_hand":"redraw","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card_bluff","scoring":"card_values","ties":"first_there","turn_seconds":600}},"rules":{"empty_hand":"redraw","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card_bluff","scoring":"card_values","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"first_there"},"goal":{"to_points":null,"rounds":null},"turn_seconds":600,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":"daily_limit","deadline":1767226200.0,"remind_at":1767226000.0,"wake_at":1767226000.0,"turn_key":[1,2],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800650,1456074443980800653,1456074443980800655,1456074443980800658],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"redraw","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card_bluff","scoring":"card_values","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"first_there"},"hands":[[0,2,40,24,50,19],[27,1,34,51,49,35],[38,17,29,21,31]],"stock":[20,7,13,12,8,15,28,22,47,26,6,48,36,37,33,3,25,9,5,18,32,10,14,16,30,41,42,23,44,11,45,4,39,43,46],"turn":2,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":2,"stalled":0},"dealer":2,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",2,[5,5,5]]
["TurnTo",0]
["Saw",null,0,[0,2,40,24,50]]
["Saw",null,1,[31,27,1,34,51]]
["Saw",null,2,[49,38,17,29,21]]
["Asked",0,2,"card",49]
["Saw",2,0,[49]]
["Gave",2,0,1]
["Asked",0,1,"card",40]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[19]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"card",49]
["Saw",0,1,[49]]
["Gave",0,1,1]
["Asked",1,2,"card",26]
["Gave",2,1,0]
["Missed",1]
["Saw",null,1,[35]]
["Drew",1,1,"fish"]
["TurnTo",2]
["Asked",2,1,"card",31]
["Saw",1,2,[31]]
["Gave",1,2,1]
','{"telling":[1,16,"**East** tries **South** for the nine of spades. Yes! **South** hands it over."],"told":18,"pings":[],"notified":[[1456074443980800022,6]]}');
INSERT INTO "tables" VALUES('21e1201336fde29',1456074443980800016,1456074443980800660,NULL,1456074443980800660,8,8,1,1456074443980800678,1767225660.0,NULL,0,'{"table":{"id":"21e1201336fde29","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800660,"parent_id":null},"setup":{"game":"go_fish","choices":{"book_size":2}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":2,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":3,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":2,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":1767225660.0,"turn_key":[1,4],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800671,1456074443980800673,1456074443980800675,1456074443980800677],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":2,"ties":"shared"},"hands":[[21,42,2,45],[34,50,25,46]],"stock":[36,4,28,37,39,15,10,31,16,24,17,1,23,11,29,43,3,18,0,9,49,51,33,19,38,22,5,30,13,6,48,8,20,7],"turn":0,"books":[{"seat":0,"rank":8,"cards":[32,35]},{"seat":0,"rank":10,"cards":[40,41]},{"seat":1,"rank":6,"cards":[26,27]},{"seat":1,"rank":3,"cards":[12,14]},{"seat":1,"rank":11,"cards":[44,47]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":4,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",1,[7,7]]
["TurnTo",0]
["Saw",null,0,[41,32,47,21,35,40,42]]
["Saw",null,1,[26,14,27,34,44,50,12]]
["Laid",0,8,[32,35]]
["Laid",0,10,[40,41]]
["Laid",1,6,[26,27]]
["Laid",1,3,[12,14]]
["Asked",0,1,"rank",10]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[2]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"rank",11]
["Saw",0,1,[47]]
["Gave",0,1,1]
["Laid",1,11,[44,47]]
["Asked",1,0,"rank",12]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[25]]
["Drew",1,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",5]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[45]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"rank",12]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[46]]
["Drew",1,1,"fish"]
["TurnTo",0]
','{"telling":[1,24,"**South** asks **North** for aces. No luck. **Go Fish!**\u00a0\ud83c\udfa3"],"told":29,"pings":[],"notified":[]}');
INSERT INTO "tables" VALUES('f0b14505e0aa10a',1456074443980800016,1456074443980800679,NULL,1456074443980800679,9,9,1,1456074443980800701,1767225620.0,NULL,0,'{"table":{"id":"f0b14505e0aa10a","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800679,"parent_id":null},"setup":{"game":"rainbow","choices":{"deck":"half","stack_reverses":true}},"rules":{"deck":"half","stack_reverses":true,"kind":"rainbow","ties":"shared","answers":"wait"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":"daily_limit","deadline":1767225620.0,"remind_at":null,"wake_at":1767225620.0,"turn_key":[1,1],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800693,1456074443980800696,1456074443980800698,1456074443980800700],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"deck":"half","stack_reverses":true,"kind":"rainbow","ties":"shared","answers":"wait"},"hands":[[54,53,29,16,1,48,3,19],[24,7,5,8,27,6],[15,21,13,53,23,45,51,40]],"stock":[2,11,25,43,4,10,18,44,47,26,37,49,34,52,35,9,54,32,30,12,39,46,17,14,31,50,42,41,38,33,0,36,28,52,20,22],"turn":0,"books":[],"discards":[],"question":{"ask":{"seat":0,"target":2,"by":"rank","value":0},"waiting":[2],"reverser":null},"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":1,"stalled":1},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",1,[7,7,7]]
["TurnTo",2]
["Saw",null,0,[54,53,29,16,1,48,3]]
["Saw",null,1,[24,7,5,8,27,19,6]]
["Saw",null,2,[15,21,13,53,23,45,51]]
["Asked",2,1,"rank",5]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[40]]
["Drew",2,1,"fish"]
["TurnTo",0]
["Asked",0,1,"rank",4]
["Saw",1,0,[19]]
["Gave",1,0,1]
["Asked",0,2,"rank",0]
','{"telling":[1,9,"**North** tries **East** for zeros."],"told":10,"pings":[],"notified":[]}');
INSERT INTO "tables" VALUES('fc883d7aac65047',1456074443980800016,1456074443980800702,NULL,1456074443980800702,10,10,1,1456074443980800724,1767225660.0,NULL,0,'{"table":{"id":"fc883d7aac65047","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800702,"parent_id":null},"setup":{"game":"literature","choices":{"half_suits":8,"wrong_claim":"cancelled"}},"rules":{"half_suits":8,"wrong_claim":"cancelled","ask_for":"card","kind":"literature"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":0},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":1},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":0},{"name":"West","user_id":1456074443980800023,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":1}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":1767225660.0,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800717,1456074443980800719,1456074443980800721,1456074443980800723],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"half_suits":8,"wrong_claim":"cancelled","ask_for":"card","kind":"literature"},"hands":[[4,10,30,33,29,18,35,32,45,22,11,23],[19,16,14,9,3,6,7,46,40,38,5],[15,31,24,42,12,36,41,25,26,8,13,2,43,47,37,17,28],[44,0,34,39,1,21,27,20]],"stock":[],"turn":2,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":0,"stalled":0},"dealer":2,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",2,[12,12,12,12]]
["TurnTo",2]
["Saw",null,0,[4,10,30,33,29,18,35,32,45,22,11,23]]
["Saw",null,1,[19,16,14,9,3,6,17,7,46,40,38,5]]
["Saw",null,2,[15,31,24,42,12,36,41,25,26,8,13,2]]
["Saw",null,3,[44,0,34,43,39,1,47,28,21,27,20,37]]
["Asked",2,3,"card",43]
["Saw",3,2,[43]]
["Gave",3,2,1]
["Asked",2,3,"card",47]
["Saw",3,2,[47]]
["Gave",3,2,1]
["Asked",2,3,"card",37]
["Saw",3,2,[37]]
["Gave",3,2,1]
["Asked",2,1,"card",17]
["Saw",1,2,[17]]
["Gave",1,2,1]
["Asked",2,3,"card",28]
["Saw",3,2,[28]]
["Gave",3,2,1]
','{"telling":[1,10,"**East** asks **West** for the six of hearts. **West** hands it over."],"told":12,"pings":[],"notified":[[1456074443980800022,6]]}');
INSERT INTO "tables" VALUES('e96150615f157f3',1456074443980800016,1456074443980800725,NULL,1456074443980800725,9,9,1,1456074443980800744,1767225660.0,NULL,0,'{"table":{"id":"e96150615f157f3","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800725,"parent_id":null},"setup":{"game":"happy_families","choices":{}},"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":11,"size":4,"whole_pack":true,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":"daily_limit","deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":1767225660.0,"turn_key":[1,1],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800737,1456074443980800739,1456074443980800741,1456074443980800743],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":11,"size":4,"whole_pack":true,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[33,2,26,10,18,17,35,13,37,9,23,40,28,11,20,21,29,16,14],[12,3,0,7,22,30,36,41,4,32,24,25,43],[8,5,34,27,38,6,19,1,42,39,31,15]],"stock":[],"turn":2,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":1,"stalled":1},"dealer":2,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",2,[15,15,14]]
["TurnTo",0]
["Saw",null,0,[33,2,26,10,18,17,35,13,37,9,23,40,28,11,20]]
["Saw",null,1,[12,3,0,7,22,30,36,41,4,32,21,16,24,25,43]]
["Saw",null,2,[8,5,34,27,29,38,6,19,14,1,42,39,31,15]]
["Asked",0,1,"card",21]
["Saw",1,0,[21]]
["Gave",1,0,1]
["Asked",0,2,"card",29]
["Saw",2,0,[29]]
["Gave",2,0,1]
["Asked",0,1,"card",16]
["Saw",1,0,[16]]
["Gave",1,0,1]
["Asked",0,2,"card",14]
["Saw",2,0,[14]]
["Gave",2,0,1]
["Asked",0,2,"card",22]
["Gave",2,0,0]
["Missed",0]
["TurnTo",2]
','{"telling":[1,10,"**North** to **East**: \u201cIs the farmer''s son at home?\u201d \u201cNot at home!\u201d"],"told":14,"pings":[[1456074443980800745,[1456074443980800022],6]],"notified":[[1456074443980800022,6]]}');
INSERT INTO "tables" VALUES('3ec2947ba3bdee6',1456074443980800016,1456074443980800746,NULL,1456074443980800746,8,8,1,1456074443980800764,1767225660.0,NULL,0,'{"table":{"id":"3ec2947ba3bdee6","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800746,"parent_id":null},"setup":{"game":"authors","choices":{}},"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":13,"size":4,"whole_pack":true,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":2,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":2,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":"game_excluded","deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":1767225660.0,"turn_key":[1,3],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800757,1456074443980800759,1456074443980800761,1456074443980800763],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":13,"size":4,"whole_pack":true,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[4,6,27,15,1,28,33,0,13,31],[7,49,38,30,16,26,3]],"stock":[21,5,9,14,51,8,41,18,32,23,37,50,34,17,25,22,12,29,20,43,19,2,40,48,39,35,44,11,24,45,47,42,46,10,36],"turn":0,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":3,"stalled":0},"dealer":0,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[7,7]]
["TurnTo",1]
["Saw",null,0,[4,6,27,15,1,28,33]]
["Saw",null,1,[13,0,7,49,38,30,16]]
["Asked",1,0,"card",19]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[26]]
["Drew",1,1,"fish"]
["TurnTo",0]
["Asked",0,1,"card",0]
["Saw",1,0,[0]]
["Gave",1,0,1]
["Asked",0,1,"card",13]
["Saw",1,0,[13]]
["Gave",1,0,1]
["Asked",0,1,"card",25]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[31]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"card",37]
["Gave",0,1,0]
["Missed",1]
["Saw",null,1,[3]]
["Drew",1,1,"fish"]
["TurnTo",0]
','{"telling":[1,16,"**South** to **North**: \u201cMay I borrow Stevenson''s Kidnapped?\u201d \u201cNot on my shelf!\u201d"],"told":21,"pings":[],"notified":[]}');
INSERT INTO "tables" VALUES('9243d06651d7f00',1456074443980800016,1456074443980800765,NULL,1456074443980800765,8,8,1,1456074443980800783,1767225680.0,NULL,0,'{"table":{"id":"9243d06651d7f00","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800765,"parent_id":null},"setup":{"game":"spade_the_gardener","choices":{"turn_seconds":120}},"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":4,"size":5,"whole_pack":true,"seats":4,"kind":"go_fish","book_size":5,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":120,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225720.0,"remind_at":1767225680.0,"wake_at":1767225680.0,"turn_key":[1,1],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800775,1456074443980800777,1456074443980800779,1456074443980800782],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":true,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":4,"size":5,"whole_pack":true,"seats":4,"kind":"go_fish","book_size":5,"ties":"shared"},"hands":[[7,10,4,13,17,14,12,16,3,0],[11,18,6,5,19]],"stock":[1,8,2,15,9],"turn":1,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":1,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",1,[7,7]]
["TurnTo",0]
["Saw",null,0,[7,10,4,19,13,17,14]]
["Saw",null,1,[11,18,16,6,12,3,5]]
["Asked",0,1,"card",12]
["Saw",1,0,[12]]
["Gave",1,0,1]
["Asked",0,1,"card",16]
["Saw",1,0,[16]]
["Gave",1,0,1]
["Asked",0,1,"card",3]
["Saw",1,0,[3]]
["Gave",1,0,1]
["Asked",0,1,"card",9]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[0]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"card",19]
["Saw",0,1,[19]]
["Gave",0,1,1]
','{"telling":[1,13,"**South** to **North**: \u201cIs Diamond''s dog at home?\u201d **North** gives it up."],"told":15,"pings":[],"notified":[[1456074443980800021,6]]}');
INSERT INTO "tables" VALUES('989ac873b7d1ef6',1456074443980800016,1456074443980800784,NULL,1456074443980800784,10,10,1,1456074443980800807,1767225660.0,NULL,0,'{"table":{"id":"989ac873b7d1ef6","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800784,"parent_id":null},"setup":{"game":"dr_busby","choices":{}},"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":4,"size":5,"whole_pack":true,"seats":4,"kind":"go_fish","book_size":5,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null},{"name":"West","user_id":1456074443980800023,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":1767225660.0,"turn_key":[1,2],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800799,1456074443980800802,1456074443980800804,1456074443980800806],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":4,"size":5,"whole_pack":true,"seats":4,"kind":"go_fish","book_size":5,"ties":"shared"},"hands":[[2,1,19],[3,17,10,18],[9,11,15,6,16],[4,8,14,7,0,13,12,5]],"stock":[],"turn":3,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":2,"stalled":0},"dealer":3,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",3,[5,5,5,5]]
["TurnTo",0]
["Saw",null,0,[2,1,5,12,19]]
["Saw",null,1,[13,3,17,10,18]]
["Saw",null,2,[9,11,15,6,16]]
["Saw",null,3,[4,8,14,7,0]]
["Asked",0,2,"card",0]
["Gave",2,0,0]
["Missed",0]
["TurnTo",2]
["Asked",2,3,"card",17]
["Gave",3,2,0]
["Missed",2]
["TurnTo",3]
["Asked",3,1,"card",13]
["Saw",1,3,[13]]
["Gave",1,3,1]
["Asked",3,0,"card",12]
["Saw",0,3,[12]]
["Gave",0,3,1]
["Asked",3,0,"card",5]
["Saw",0,3,[5]]
["Gave",0,3,1]
','{"telling":[1,14,"**West** to **North**: \u201cMay I see Miss Churn in person?\u201d Yes! **North** hands it over."],"told":16,"pings":[],"notified":[[1456074443980800023,6]]}');
INSERT INTO "tables" VALUES('beca8e9905abe6f',1456074443980800016,1456074443980800808,NULL,1456074443980800808,8,8,1,1456074443980800826,1767225660.0,NULL,0,'{"table":{"id":"beca8e9905abe6f","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800808,"parent_id":null},"setup":{"game":"cafe@8df7d42c5e2c","choices":{}},"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":5,"size":4,"whole_pack":true,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225690.0,"remind_at":1767225660.0,"wake_at":1767225660.0,"turn_key":[1,1],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800818,1456074443980800821,1456074443980800823,1456074443980800825],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"draw_one","empty_stock":"play_on","turn_passes":"to_asked","ask_for":"card","scoring":"books","ranks":5,"size":4,"whole_pack":true,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[14,5,2,3,4,7],[18,12,8,13,0,15,17,9,19]],"stock":[11,1,16,10,6],"turn":1,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":6,"turns":1,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",1,[7,7]]
["TurnTo",0]
["Saw",null,0,[14,19,5,17,2,3,9]]
["Saw",null,1,[18,12,8,4,13,0,15]]
["Asked",0,1,"card",4]
["Saw",1,0,[4]]
["Gave",1,0,1]
["Asked",0,1,"card",11]
["Gave",1,0,0]
["Missed",0]
["Saw",null,0,[7]]
["Drew",0,1,"fish"]
["TurnTo",1]
["Asked",1,0,"card",17]
["Saw",0,1,[17]]
["Gave",0,1,1]
["Asked",1,0,"card",9]
["Saw",0,1,[9]]
["Gave",0,1,1]
["Asked",1,0,"card",19]
["Saw",0,1,[19]]
["Gave",0,1,1]
','{"telling":[1,13,"**South** to **North**: \u201cHave you got bun d?\u201d Yes! **North** hands it over."],"told":15,"pings":[],"notified":[[1456074443980800021,6]]}');
INSERT INTO "tables" VALUES('d811335a79a06b3',1456074443980800016,1456074443980800827,NULL,1456074443980800827,6,6,1,1456074443980800835,1767226500.0,NULL,0,'{"table":{"id":"d811335a79a06b3","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800827,"parent_id":null},"setup":{"game":"go_fish","choices":{}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"Minnow","user_id":null,"level":"easy","away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":null,"team":null},{"name":"Guppy","user_id":null,"level":"hard","away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":null,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"playing","pause":null,"closure":null,"casual":false,"unranked":"computer","deadline":1767226500.0,"remind_at":null,"wake_at":1767226500.0,"turn_key":[1,1],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800828,1456074443980800830,1456074443980800832,1456074443980800834],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":null},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[18,26,39,7],[34,10,41,8,40],[27,44,38,51,23,45,14]],"stock":[17,30,15,24,4,6,21,35,3,25,50,11,42,47,5,19,49,28,32,20,12,46,43,33,2,9,22,0,31,36,37,1,48,13,29,16],"turn":0,"books":[],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":null,"decision":3,"turns":1,"stalled":0},"dealer":1,"tallies":[{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",1,[5,5,5]]
["TurnTo",2]
["Saw",null,0,[18,26,39,7,45]]
["Saw",null,1,[34,10,41,8,40]]
["Saw",null,2,[27,44,38,51,23]]
["Asked",2,0,"rank",11]
["Saw",0,2,[45]]
["Gave",0,2,1]
["Asked",2,1,"rank",11]
["Gave",1,2,0]
["Missed",2]
["Saw",null,2,[14]]
["Drew",2,1,"fish"]
["TurnTo",0]
','{"telling":[1,null,""],"told":9,"pings":[],"notified":[]}');
INSERT INTO "tables" VALUES('e4a637f67f44ff8',1456074443980800016,1456074443980800837,NULL,1456074443980800837,4,4,1,1456074443980800844,1767225610.0,NULL,0,'{"table":{"id":"e4a637f67f44ff8","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800837,"parent_id":null},"setup":{"game":"go_fish","choices":{"rounds":2}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":null,"rounds":2},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":1,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"between_hands","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767225610.0,"remind_at":null,"wake_at":1767225610.0,"turn_key":[1,0],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800838,1456074443980800840,1456074443980800843],"hands":[{"number":1,"scores":[1,0],"books":[[5],[]],"bonus_holders":[]}],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":{"goal":{"to_points":null,"rounds":2},"state":{"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"hands":[[],[45]],"stock":[43,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,44,46,47,48,49,50,51],"turn":0,"books":[{"seat":0,"rank":5,"cards":[20,21,22,23]}],"discards":[],"question":null,"shielded":[],"aiming":false,"ending":"empty_hand","decision":3,"turns":0,"stalled":0},"dealer":1,"tallies":[{"score":1,"books":1,"asks":1,"hits":1,"longest_run":1},{"score":0,"books":0,"asks":0,"hits":0,"longest_run":0}],"hand_number":1,"reached":[]}}','["Dealt",0,[3,2]]
["TurnTo",0]
["Saw",null,0,[22,21,20]]
["Saw",null,1,[23,45]]
["Asked",0,1,"rank",5]
["Saw",1,0,[23]]
["Gave",1,0,1]
["Laid",0,5,[20,21,22,23]]
["Ended","empty_hand"]
','{"telling":[1,2,"**North** asks **South** for sevens. **South** hands over 1.\n\ud83d\udcda That makes a book of sevens for **North**!"],"told":6,"pings":[],"notified":[]}');
INSERT INTO "tables" VALUES('9d4423500b98762',1456074443980800016,1456074443980800845,NULL,1456074443980800845,1,1,1,1456074443980800847,1767226500.0,NULL,0,'{"table":{"id":"9d4423500b98762","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800845,"parent_id":null},"setup":{"game":"rainbow","choices":{"turn_seconds":120}},"rules":{"deck":"full","stack_reverses":false,"kind":"rainbow","ties":"shared","answers":"wait"},"goal":{"to_points":null,"rounds":null},"turn_seconds":120,"players":[{"name":"East","user_id":1456074443980800022,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800022,"opened_at":1767225600.0,"last_played":null,"stage":"lobby","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767226500.0,"remind_at":null,"wake_at":1767226500.0,"turn_key":[0,0],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800846],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[{"kind":"challenge","user_id":1456074443980800021,"name":"South","sender_id":1456074443980800022,"sender_name":"East","kept_until":1798761600.0,"declined":false}],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":null}','','{"telling":[0,null,""],"told":0,"pings":[[1456074443980800848,[1456074443980800021],0]],"notified":[[1456074443980800021,0]]}');
INSERT INTO "tables" VALUES('e37d74908ba2548',1456074443980800016,1456074443980800849,NULL,1456074443980800849,3,3,1,1456074443980800851,1767226500.0,NULL,0,'{"table":{"id":"e37d74908ba2548","venue":{"guild_id":1456074443980800016,"channel_id":1456074443980800849,"parent_id":null},"setup":{"game":"go_fish","choices":{"to_points":10}},"rules":{"empty_hand":"ends","empty_stock":"ends","turn_passes":"left","ask_for":"rank","scoring":"books","ranks":13,"size":4,"whole_pack":false,"seats":6,"kind":"go_fish","book_size":4,"ties":"shared"},"goal":{"to_points":10,"rounds":null},"turn_seconds":90,"players":[{"name":"North","user_id":1456074443980800020,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":true,"seen_at":1767225600.0,"team":null},{"name":"South","user_id":1456074443980800021,"level":null,"away":false,"covered":false,"turns":0,"missed":0,"missed_in_a_row":0,"last_missed":0,"own_name":null,"crowned":false,"seen_at":1767225600.0,"team":null}],"host":1456074443980800020,"opened_at":1767225600.0,"last_played":null,"stage":"lobby","pause":null,"closure":null,"casual":false,"unranked":null,"deadline":1767226500.0,"remind_at":null,"wake_at":1767226500.0,"turn_key":[0,0],"votes":[],"votes_until":0.0,"awards":[],"requests":[1456074443980800850,1456074443980800852,1456074443980800854],"hands":[],"removed":[],"rematch_of":null,"has_server_rules":false,"hinted":false,"invitations":[{"kind":"invitation","user_id":1456074443980800022,"name":"East","sender_id":1456074443980800020,"sender_name":"North","kept_until":1767225720.0,"declined":false}],"roll_call":[],"left_out":[],"own_thread":false,"night":null,"language":"en-US"},"series":null}','','{"telling":[0,null,""],"told":0,"pings":[[1456074443980800856,[1456074443980800022],0]],"notified":[[1456074443980800022,0]]}');
CREATE TABLE titles (
	guild_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, season, user_id)
);
INSERT INTO "titles" VALUES(1456074443980800016,1,1456074443980800020);
CREATE INDEX careers_user ON careers (user_id);
CREATE INDEX entries_result ON entries (guild_id, result);
CREATE INDEX results_ended ON results (guild_id, ended_at);
CREATE INDEX results_season ON results (guild_id, season, number);
CREATE UNIQUE INDEX results_table ON results (table_id);
CREATE INDEX tables_ended ON tables (ended_at);
CREATE INDEX tables_guild ON tables (guild_id);
CREATE UNIQUE INDEX tables_open_in ON tables (open_in);
CREATE INDEX standings_order ON standings (guild_id, season, game, points, wins, games);
CREATE UNIQUE INDEX nights_open_in ON nights (open_in);
CREATE INDEX nights_channel ON nights (channel_id);
CREATE INDEX invitations_user ON invitations (user_id);
CREATE INDEX invitations_sender ON invitations (sender_id);
COMMIT;
