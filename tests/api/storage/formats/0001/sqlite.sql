BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE games (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	session_id TEXT, 
	number INTEGER, 
	version INTEGER NOT NULL, 
	draws_made INTEGER NOT NULL, 
	outcome TEXT, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	state TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (id), 
	CONSTRAINT games_in_session UNIQUE (session_id, number), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('4e082eef463cd8456e5447d5d26f1987','morra','0c4ae2551ef6162dd96c43bf68e4188a',1,2,2,'human_wins','2026-12-25T07:22:56.001584Z','2026-12-25T07:22:56.011413Z','{"id":"4e082eef463cd8456e5447d5d26f1987","game":"morra","version":2,"status":"finished","message":"The computer shows 1, so the sum is 3. You win the round. Score: you 6, computer 0. You win the game.","created_at":"2026-12-25T07:22:56.001584Z","updated_at":"2026-12-25T07:22:56.011413Z","outcome":"human_wins","rules":{"round_points":2,"bonus_points":1,"winning_score":6,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":{"round":2,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":6,"computer_score":0},"side":"odds","rounds_played":2,"human":{"score":6,"rounds_won":2,"rounds_lost":0,"even_numbers":2,"odd_numbers":0,"extra_points":2},"computer":{"score":0,"rounds_won":0,"rounds_lost":2,"even_numbers":0,"odd_numbers":2,"extra_points":0},"legal_moves":null,"chance":{"source":"script","seed":null,"commitment":null}}','{"source":"script","script":[1,1]}');
INSERT INTO "games" VALUES('4d1955824c6f140201431c6fbf17ef0d','morra','0c4ae2551ef6162dd96c43bf68e4188a',2,1,1,NULL,'2026-12-25T07:22:56.014941Z','2026-12-25T07:22:56.019294Z','{"id":"4d1955824c6f140201431c6fbf17ef0d","game":"morra","version":1,"status":"in_progress","message":"The computer shows 6, so the sum is 9. The computer wins the round. Score: you 0, computer 3.","created_at":"2026-12-25T07:22:56.014941Z","updated_at":"2026-12-25T07:22:56.019294Z","outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":12,"equal_fingers_bonus":"both","joint_finish":"higher_or_draw"},"last_round":{"round":1,"human_fingers":3,"computer_fingers":6,"sum":9,"winner":"computer","bonus_to":"computer","human_points":0,"computer_points":3,"human_score":0,"computer_score":3},"side":"evens","rounds_played":1,"human":{"score":0,"rounds_won":0,"rounds_lost":1,"even_numbers":0,"odd_numbers":1,"extra_points":0},"computer":{"score":3,"rounds_won":1,"rounds_lost":0,"even_numbers":1,"odd_numbers":0,"extra_points":1},"legal_moves":{"fingers":{"min":1,"max":10}},"chance":{"source":"random","seed":null,"commitment":"dccde899f4a95c81618412bc08f8524ace94468f7209b9c0964ccea1108781fc"}}','{"source":"random","seed":"5572faed9eba9ba199bd6076e283ad2c"}');
INSERT INTO "games" VALUES('881ae2733cd0fe823cd20755a564c9d2','dice-health','0c4ae2551ef6162dd96c43bf68e4188a',3,3,4,'quit','2026-12-25T07:22:56.024680Z','2026-12-25T07:22:56.039482Z','{"id":"881ae2733cd0fe823cd20755a564c9d2","game":"dice-health","version":3,"status":"finished","message":"Health: -1. Turns completed: 2. You quit the game.","created_at":"2026-12-25T07:22:56.024680Z","updated_at":"2026-12-25T07:22:56.039482Z","outcome":"quit","rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":2,"dice":[4,6],"kind":"even","change":1,"health":-1,"can_tie":false},"health":-1,"turns":2,"can_tie":false,"legal_moves":null,"chance":{"source":"seed","seed":"week-3","commitment":null}}','{"source":"seed","seed":"week-3"}');
INSERT INTO "games" VALUES('582be5c67d47ead07c57a69fbb136eb0','dice-health','0c4ae2551ef6162dd96c43bf68e4188a',4,2,4,NULL,'2026-12-25T07:22:56.043485Z','2026-12-25T07:22:56.051019Z','{"id":"582be5c67d47ead07c57a69fbb136eb0","game":"dice-health","version":2,"status":"in_progress","message":"You rolled 1 and 2: an odd sum, -2. Health: 2. Turns completed: 2. Stopping now would not be a tie.","created_at":"2026-12-25T07:22:56.043485Z","updated_at":"2026-12-25T07:22:56.051019Z","outcome":null,"rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":2,"dice":[1,2],"kind":"odd","change":-2,"health":2,"can_tie":false},"health":2,"turns":2,"can_tie":false,"legal_moves":{"action":["roll","stop"]},"chance":{"source":"script","seed":null,"commitment":null}}','{"source":"script","script":[3,3,1,2,6,6,2,2]}');
INSERT INTO "games" VALUES('bb174d1c6f984be18e4af97351488d3e','dice-health',NULL,NULL,1,2,NULL,'2026-12-25T07:22:56.055068Z','2026-12-25T07:22:56.059169Z','{"id":"bb174d1c6f984be18e4af97351488d3e","game":"dice-health","version":1,"status":"in_progress","message":"You rolled 5 and 3: an even sum, +1. Health: 1. Turns completed: 1. Stopping now would not be a tie.","created_at":"2026-12-25T07:22:56.055068Z","updated_at":"2026-12-25T07:22:56.059169Z","outcome":null,"rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":1,"dice":[5,3],"kind":"even","change":1,"health":1,"can_tie":false},"health":1,"turns":1,"can_tie":false,"legal_moves":{"action":["roll","stop"]},"chance":{"source":"seed","seed":null,"commitment":null}}','{"source":"seed","seed":"0"}');
INSERT INTO "games" VALUES('8b4a6067c9397bc8cf54e75f937adde1','target-sum','0c4ae2551ef6162dd96c43bf68e4188a',5,5,1,'player_2_wins','2026-12-25T07:22:56.064120Z','2026-12-25T07:22:56.086197Z','{"id":"8b4a6067c9397bc8cf54e75f937adde1","game":"target-sum","version":5,"status":"finished","message":"Player 2 wins","created_at":"2026-12-25T07:22:56.064120Z","updated_at":"2026-12-25T07:22:56.086197Z","outcome":"player_2_wins","rules":{"number_count":5,"tolerance":3},"last_round":{"round":5,"number":7,"total":52},"target":50,"total":52,"numbers_left":0,"difference":2,"legal_moves":null}','{"source":"script","script":[50]}');
INSERT INTO "games" VALUES('827279e9f22d8f66924e6ad98850e9f8','target-sum','0c4ae2551ef6162dd96c43bf68e4188a',6,1,0,NULL,'2026-12-25T07:22:56.090302Z','2026-12-25T07:22:56.093971Z','{"id":"827279e9f22d8f66924e6ad98850e9f8","game":"target-sum","version":1,"status":"in_progress","message":"Total: -4. Numbers left for player 2: 1.","created_at":"2026-12-25T07:22:56.090302Z","updated_at":"2026-12-25T07:22:56.093971Z","outcome":null,"rules":{"number_count":2,"tolerance":3},"last_round":{"round":1,"number":-4,"total":-4},"target":null,"total":-4,"numbers_left":1,"difference":null,"legal_moves":{"number":{"min":-1000000,"max":1000000}}}','{"source":"script","script":[9]}');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	round TEXT, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('4d1955824c6f140201431c6fbf17ef0d',1,'{"round":1,"human_fingers":3,"computer_fingers":6,"sum":9,"winner":"computer","bonus_to":"computer","human_points":0,"computer_points":3,"human_score":0,"computer_score":3}');
INSERT INTO "moves" VALUES('4e082eef463cd8456e5447d5d26f1987',1,'{"round":1,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":3,"computer_score":0}');
INSERT INTO "moves" VALUES('4e082eef463cd8456e5447d5d26f1987',2,'{"round":2,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":6,"computer_score":0}');
INSERT INTO "moves" VALUES('582be5c67d47ead07c57a69fbb136eb0',1,'{"round":1,"dice":[3,3],"kind":"doubles","change":4,"health":4,"can_tie":false}');
INSERT INTO "moves" VALUES('582be5c67d47ead07c57a69fbb136eb0',2,'{"round":2,"dice":[1,2],"kind":"odd","change":-2,"health":2,"can_tie":false}');
INSERT INTO "moves" VALUES('827279e9f22d8f66924e6ad98850e9f8',1,'{"round":1,"number":-4,"total":-4}');
INSERT INTO "moves" VALUES('881ae2733cd0fe823cd20755a564c9d2',1,'{"round":1,"dice":[3,6],"kind":"odd","change":-2,"health":-2,"can_tie":false}');
INSERT INTO "moves" VALUES('881ae2733cd0fe823cd20755a564c9d2',2,'{"round":2,"dice":[4,6],"kind":"even","change":1,"health":-1,"can_tie":false}');
INSERT INTO "moves" VALUES('881ae2733cd0fe823cd20755a564c9d2',3,NULL);
INSERT INTO "moves" VALUES('8b4a6067c9397bc8cf54e75f937adde1',1,'{"round":1,"number":10,"total":10}');
INSERT INTO "moves" VALUES('8b4a6067c9397bc8cf54e75f937adde1',2,'{"round":2,"number":10,"total":20}');
INSERT INTO "moves" VALUES('8b4a6067c9397bc8cf54e75f937adde1',3,'{"round":3,"number":20,"total":40}');
INSERT INTO "moves" VALUES('8b4a6067c9397bc8cf54e75f937adde1',4,'{"round":4,"number":5,"total":45}');
INSERT INTO "moves" VALUES('8b4a6067c9397bc8cf54e75f937adde1',5,'{"round":5,"number":7,"total":52}');
INSERT INTO "moves" VALUES('bb174d1c6f984be18e4af97351488d3e',1,'{"round":1,"dice":[5,3],"kind":"even","change":1,"health":1,"can_tie":false}');
CREATE TABLE probe (
	id INTEGER NOT NULL, 
	filler TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "probe" VALUES(1,'866ac58bfbaa9967');
CREATE TABLE receipts (
	digest TEXT NOT NULL, 
	request TEXT NOT NULL, 
	game_id TEXT, 
	session_id TEXT, 
	created_at TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('ffcda4fef66888085988085fb16d5611','a4a8a5624475e1691382750ebbc4cf61',NULL,'0c4ae2551ef6162dd96c43bf68e4188a','2026-12-25T07:22:55.994313Z','{"id":"0c4ae2551ef6162dd96c43bf68e4188a","created_at":"2026-12-25T07:22:55.994313Z","totals":{"morra":{"games":0,"in_progress":0,"human_wins":0,"computer_wins":0,"draw":0},"dice-health":{"games":0,"in_progress":0,"win":0,"loss":0,"tie":0,"quit":0},"target-sum":{"games":0,"in_progress":0,"player_1_wins":0,"player_2_wins":0}}}');
INSERT INTO "receipts" VALUES('f06f2020334e3cb2f3b78ecaf5eff9a4','ae90ecfe587dbad04e2210bd45e0d567','4d1955824c6f140201431c6fbf17ef0d',NULL,'2026-12-25T07:22:56.019294Z','{"id":"4d1955824c6f140201431c6fbf17ef0d","game":"morra","version":1,"status":"in_progress","message":"The computer shows 6, so the sum is 9. The computer wins the round. Score: you 0, computer 3.","created_at":"2026-12-25T07:22:56.014941Z","updated_at":"2026-12-25T07:22:56.019294Z","outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":12,"equal_fingers_bonus":"both","joint_finish":"higher_or_draw"},"last_round":{"round":1,"human_fingers":3,"computer_fingers":6,"sum":9,"winner":"computer","bonus_to":"computer","human_points":0,"computer_points":3,"human_score":0,"computer_score":3},"side":"evens","rounds_played":1,"human":{"score":0,"rounds_won":0,"rounds_lost":1,"even_numbers":0,"odd_numbers":1,"extra_points":0},"computer":{"score":3,"rounds_won":1,"rounds_lost":0,"even_numbers":1,"odd_numbers":0,"extra_points":1},"legal_moves":{"fingers":{"min":1,"max":10}},"chance":{"source":"random","seed":null,"commitment":"dccde899f4a95c81618412bc08f8524ace94468f7209b9c0964ccea1108781fc"}}');
INSERT INTO "receipts" VALUES('555d681931afe1dc7d9236424f8df983','1080af5d87632d5643ffc738ff0d4f32','827279e9f22d8f66924e6ad98850e9f8',NULL,'2026-12-25T07:22:56.093971Z','{"id":"827279e9f22d8f66924e6ad98850e9f8","game":"target-sum","version":1,"status":"in_progress","message":"Total: -4. Numbers left for player 2: 1.","created_at":"2026-12-25T07:22:56.090302Z","updated_at":"2026-12-25T07:22:56.093971Z","outcome":null,"rules":{"number_count":2,"tolerance":3},"last_round":{"round":1,"number":-4,"total":-4},"target":null,"total":-4,"numbers_left":1,"difference":null,"legal_moves":{"number":{"min":-1000000,"max":1000000}}}');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	games_added INTEGER NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sessions" VALUES('0c4ae2551ef6162dd96c43bf68e4188a',6,'2026-12-25T07:22:55.994313Z','2026-12-25T07:22:56.090302Z');
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX receipts_by_game ON receipts (game_id);
CREATE INDEX receipts_by_session ON receipts (session_id) WHERE session_id IS NOT NULL;
COMMIT;
