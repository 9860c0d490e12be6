BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE deleted_sessions (
	session_id TEXT NOT NULL, 
	PRIMARY KEY (session_id), 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "deleted_sessions" VALUES('17a9ff012de4cbb478c524ef95aae438');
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
INSERT INTO "games" VALUES('cb67aa91d68b06dd68899f3acc12e923','morra','70d63eaab6c988d190d1a69fbcda47f1',1,2,2,'human_wins','2026-12-25T14:38:20.227507Z','2026-12-25T14:38:20.260330Z','{"outcome":"human_wins","rules":{"round_points":2,"bonus_points":1,"winning_score":6,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":{"round":2,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":6,"computer_score":0},"side":"odds","rounds_played":2,"human":{"score":6,"rounds_won":2,"rounds_lost":0,"even_numbers":2,"odd_numbers":0,"extra_points":2},"computer":{"score":0,"rounds_won":0,"rounds_lost":2,"even_numbers":0,"odd_numbers":2,"extra_points":0}}','{"source":"script","script":[1,1]}');
INSERT INTO "games" VALUES('8b1bb6085363f935f9b26013a80ba33b','morra','70d63eaab6c988d190d1a69fbcda47f1',2,1,1,NULL,'2026-12-25T14:38:20.287297Z','2026-12-25T14:38:20.315574Z','{"outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":20,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":{"round":1,"human_fingers":3,"computer_fingers":7,"sum":10,"winner":"human","bonus_to":"computer","human_points":2,"computer_points":1,"human_score":2,"computer_score":1},"side":"evens","rounds_played":1,"human":{"score":2,"rounds_won":1,"rounds_lost":0,"even_numbers":0,"odd_numbers":1,"extra_points":0},"computer":{"score":1,"rounds_won":0,"rounds_lost":1,"even_numbers":0,"odd_numbers":1,"extra_points":1}}','{"source":"random","seed":"74802c745507fba94578904549eb0965"}');
INSERT INTO "games" VALUES('a74bfd45ae632b7632a4434d0ba70ac3','dice-health','70d63eaab6c988d190d1a69fbcda47f1',3,2,2,'quit','2026-12-25T14:38:20.328008Z','2026-12-25T14:38:20.354203Z','{"outcome":"quit","rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":1,"dice":[2,6],"kind":"even","change":1,"health":1,"can_tie":false},"health":1,"turns":1,"can_tie":false}','{"source":"seed","seed":"7"}');
INSERT INTO "games" VALUES('e53bd2600610a751a9d564e2babb0de7','dice-health','70d63eaab6c988d190d1a69fbcda47f1',4,1,2,NULL,'2026-12-25T14:38:20.363123Z','2026-12-25T14:38:20.381141Z','{"outcome":null,"rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":1,"dice":[3,3],"kind":"doubles","change":4,"health":4,"can_tie":false},"health":4,"turns":1,"can_tie":false}','{"source":"script","script":[3,3,1,2,2,4]}');
INSERT INTO "games" VALUES('d84e7cd2320b0515516cefff1152f46d','target-sum','70d63eaab6c988d190d1a69fbcda47f1',5,2,1,'player_2_wins','2026-12-25T14:38:20.392723Z','2026-12-25T14:38:20.417224Z','{"outcome":"player_2_wins","rules":{"number_count":2,"tolerance":3},"last_round":{"round":2,"number":32,"total":52},"target":50,"total":52,"numbers_left":0,"difference":2}','{"source":"script","script":[50]}');
INSERT INTO "games" VALUES('ad1b211ed7df5e3c8628d3e593354c56','target-sum','70d63eaab6c988d190d1a69fbcda47f1',6,1,0,NULL,'2026-12-25T14:38:20.422921Z','2026-12-25T14:38:20.437025Z','{"outcome":null,"rules":{"number_count":2,"tolerance":3},"last_round":{"round":1,"number":-4,"total":-4},"target":null,"total":-4,"numbers_left":1,"difference":null}','{"source":"script","script":[13]}');
INSERT INTO "games" VALUES('28e5876910128f4f9787f947879d5616','dice-health','17a9ff012de4cbb478c524ef95aae438',1,0,0,NULL,'2026-12-25T14:38:20.453614Z','2026-12-25T14:38:20.453614Z','{"outcome":null,"rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":null,"health":0,"turns":0,"can_tie":false}','{"source":"random","seed":"ffc61bbf60f5cd8ab7f73d22ce9fd055"}');
CREATE TABLE moves (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	round TEXT, 
	PRIMARY KEY (game_id, version), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('8b1bb6085363f935f9b26013a80ba33b',1,'{"round":1,"human_fingers":3,"computer_fingers":7,"sum":10,"winner":"human","bonus_to":"computer","human_points":2,"computer_points":1,"human_score":2,"computer_score":1}');
INSERT INTO "moves" VALUES('a74bfd45ae632b7632a4434d0ba70ac3',1,'{"round":1,"dice":[2,6],"kind":"even","change":1,"health":1,"can_tie":false}');
INSERT INTO "moves" VALUES('a74bfd45ae632b7632a4434d0ba70ac3',2,NULL);
INSERT INTO "moves" VALUES('ad1b211ed7df5e3c8628d3e593354c56',1,'{"round":1,"number":-4,"total":-4}');
INSERT INTO "moves" VALUES('cb67aa91d68b06dd68899f3acc12e923',1,'{"round":1,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":3,"computer_score":0}');
INSERT INTO "moves" VALUES('cb67aa91d68b06dd68899f3acc12e923',2,'{"round":2,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":6,"computer_score":0}');
INSERT INTO "moves" VALUES('d84e7cd2320b0515516cefff1152f46d',1,'{"round":1,"number":20,"total":20}');
INSERT INTO "moves" VALUES('d84e7cd2320b0515516cefff1152f46d',2,'{"round":2,"number":32,"total":52}');
INSERT INTO "moves" VALUES('e53bd2600610a751a9d564e2babb0de7',1,'{"round":1,"dice":[3,3],"kind":"doubles","change":4,"health":4,"can_tie":false}');
CREATE TABLE probe (
	id INTEGER NOT NULL, 
	filler TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "probe" VALUES(1,'58fd954fe792b8c2');
CREATE TABLE receipts (
	digest TEXT NOT NULL, 
	request TEXT NOT NULL, 
	game_id TEXT, 
	session_id TEXT, 
	created_at TEXT NOT NULL, 
	body TEXT NOT NULL, room_id TEXT  REFERENCES parlour_rooms (id) ON DELETE CASCADE, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE, 
	FOREIGN KEY(session_id) REFERENCES sessions (id) ON DELETE CASCADE
);
INSERT INTO "receipts" VALUES('ffcda4fef66888085988085fb16d5611','a4a8a5624475e1691382750ebbc4cf61',NULL,'70d63eaab6c988d190d1a69fbcda47f1','2026-12-25T14:38:20.209916Z','{"id":"70d63eaab6c988d190d1a69fbcda47f1","created_at":"2026-12-25T14:38:20.209916Z","totals":{"morra":{"games":0,"in_progress":0,"human_wins":0,"computer_wins":0,"draw":0},"dice-health":{"games":0,"in_progress":0,"win":0,"loss":0,"tie":0,"quit":0},"target-sum":{"games":0,"in_progress":0,"player_1_wins":0,"player_2_wins":0}}}',NULL);
INSERT INTO "receipts" VALUES('01985895fe2cafdc3ceac48e9b710f9c','9eb63afa3e29b7989ee2f9bac6cc4ac7','cb67aa91d68b06dd68899f3acc12e923',NULL,'2026-12-25T14:38:20.246834Z','{"id":"cb67aa91d68b06dd68899f3acc12e923","game":"morra","version":1,"status":"in_progress","message":"The computer shows 1, so the sum is 3. You win the round. Score: you 3, computer 0.","created_at":"2026-12-25T14:38:20.227507Z","updated_at":"2026-12-25T14:38:20.246834Z","outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":6,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":{"round":1,"human_fingers":2,"computer_fingers":1,"sum":3,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":3,"computer_score":0},"side":"odds","rounds_played":1,"human":{"score":3,"rounds_won":1,"rounds_lost":0,"even_numbers":1,"odd_numbers":0,"extra_points":1},"computer":{"score":0,"rounds_won":0,"rounds_lost":1,"even_numbers":0,"odd_numbers":1,"extra_points":0},"legal_moves":{"fingers":{"min":1,"max":10}},"chance":{"source":"script","seed":null,"commitment":null}}',NULL);
INSERT INTO "receipts" VALUES('1a52791c69f0dd01b087c8e49a7c2304','ae90ecfe587dbad04e2210bd45e0d567','8b1bb6085363f935f9b26013a80ba33b',NULL,'2026-12-25T14:38:20.315574Z','{"id":"8b1bb6085363f935f9b26013a80ba33b","game":"morra","version":1,"status":"in_progress","message":"The computer shows 7, so the sum is 10. You win the round. Score: you 2, computer 1.","created_at":"2026-12-25T14:38:20.287297Z","updated_at":"2026-12-25T14:38:20.315574Z","outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":20,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":{"round":1,"human_fingers":3,"computer_fingers":7,"sum":10,"winner":"human","bonus_to":"computer","human_points":2,"computer_points":1,"human_score":2,"computer_score":1},"side":"evens","rounds_played":1,"human":{"score":2,"rounds_won":1,"rounds_lost":0,"even_numbers":0,"odd_numbers":1,"extra_points":0},"computer":{"score":1,"rounds_won":0,"rounds_lost":1,"even_numbers":0,"odd_numbers":1,"extra_points":1},"legal_moves":{"fingers":{"min":1,"max":10}},"chance":{"source":"random","seed":null,"commitment":"80f944bc3932c7e7892ff73f0a2aa1d41ef6ca6bbdea2897bb68744c45bec2d4"}}',NULL);
INSERT INTO "receipts" VALUES('d0df68096db79102a9a3e7166d5f3dfe','88bed14d21f612e2d671802b35f96bf9','a74bfd45ae632b7632a4434d0ba70ac3',NULL,'2026-12-25T14:38:20.342360Z','{"id":"a74bfd45ae632b7632a4434d0ba70ac3","game":"dice-health","version":1,"status":"in_progress","message":"You rolled 2 and 6: an even sum, +1. Health: 1. Turns completed: 1. Stopping now would not be a tie.","created_at":"2026-12-25T14:38:20.328008Z","updated_at":"2026-12-25T14:38:20.342360Z","outcome":null,"rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":1,"dice":[2,6],"kind":"even","change":1,"health":1,"can_tie":false},"health":1,"turns":1,"can_tie":false,"legal_moves":{"action":["roll","stop"]},"chance":{"source":"seed","seed":null,"commitment":null}}',NULL);
INSERT INTO "receipts" VALUES('98da033f8e6fb9424181b20523d49d78','88bed14d21f612e2d671802b35f96bf9','e53bd2600610a751a9d564e2babb0de7',NULL,'2026-12-25T14:38:20.381141Z','{"id":"e53bd2600610a751a9d564e2babb0de7","game":"dice-health","version":1,"status":"in_progress","message":"You rolled 3 and 3: doubles, +4. Health: 4. Turns completed: 1. Stopping now would not be a tie.","created_at":"2026-12-25T14:38:20.363123Z","updated_at":"2026-12-25T14:38:20.381141Z","outcome":null,"rules":{"doubles_change":4,"even_change":1,"odd_change":-2,"winning_health":10,"losing_health":-10,"tie_after_turns":7},"last_round":{"round":1,"dice":[3,3],"kind":"doubles","change":4,"health":4,"can_tie":false},"health":4,"turns":1,"can_tie":false,"legal_moves":{"action":["roll","stop"]},"chance":{"source":"script","seed":null,"commitment":null}}',NULL);
INSERT INTO "receipts" VALUES('c431bfab43ee8f3cc4d3a7ca1b5f67a8','1b3de83331f9b9a02bb6b9d0eec6df0a','d84e7cd2320b0515516cefff1152f46d',NULL,'2026-12-25T14:38:20.404480Z','{"id":"d84e7cd2320b0515516cefff1152f46d","game":"target-sum","version":1,"status":"in_progress","message":"Total: 20. Numbers left for player 2: 1.","created_at":"2026-12-25T14:38:20.392723Z","updated_at":"2026-12-25T14:38:20.404480Z","outcome":null,"rules":{"number_count":2,"tolerance":3},"last_round":{"round":1,"number":20,"total":20},"target":null,"total":20,"numbers_left":1,"difference":null,"legal_moves":{"number":{"min":-1000000,"max":1000000}}}',NULL);
INSERT INTO "receipts" VALUES('794a6877277f9636143c21fdffd26824','1080af5d87632d5643ffc738ff0d4f32','ad1b211ed7df5e3c8628d3e593354c56',NULL,'2026-12-25T14:38:20.437025Z','{"id":"ad1b211ed7df5e3c8628d3e593354c56","game":"target-sum","version":1,"status":"in_progress","message":"Total: -4. Numbers left for player 2: 1.","created_at":"2026-12-25T14:38:20.422921Z","updated_at":"2026-12-25T14:38:20.437025Z","outcome":null,"rules":{"number_count":2,"tolerance":3},"last_round":{"round":1,"number":-4,"total":-4},"target":null,"total":-4,"numbers_left":1,"difference":null,"legal_moves":{"number":{"min":-1000000,"max":1000000}}}',NULL);
INSERT INTO "receipts" VALUES('0c6b776f9be89219b8ea7719fe0b4721','735ffba7cfa7353557c704e005416cde',NULL,NULL,'2026-12-25T14:38:20.469775Z','{"token":"7cbba03bf883427711cb2638301f0bac","room":{"id":"45101e73f9210a6a6af70c5c2e8d41fa","game":"morra","version":0,"status":"waiting","game_number":1,"rules":{"round_points":2,"bonus_points":1,"winning_score":4,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"seats":[{"seat":1,"role":"odds","name":"Zoë O''Neil","taken":true,"wins":0,"to_move":true,"wants_rematch":false},{"seat":2,"role":"evens","name":null,"taken":false,"wins":0,"to_move":true,"wants_rematch":false}],"you":{"seat":1,"turn":0,"legal_moves":{"fingers":{"min":1,"max":10}},"hidden_move":null,"code":"M42QA4"},"winner_seat":null,"resigned_seat":null,"state":{"outcome":null,"rounds_played":0,"odds":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"evens":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"last_round":null},"message":"You are odds. Show 1 to 10 fingers. Waiting for someone to join.","created_at":"2026-12-25T14:38:20.469775Z","updated_at":"2026-12-25T14:38:20.469775Z"}}','45101e73f9210a6a6af70c5c2e8d41fa');
INSERT INTO "receipts" VALUES('afa6ca951a565610d16efe40035d7d6f','8a9d6956caf36616965cbd2aa71e9553',NULL,NULL,'2026-12-25T14:38:20.499070Z','{"token":"26265d070df2f5fda432c5bcfad02be9","room":{"id":"45101e73f9210a6a6af70c5c2e8d41fa","game":"morra","version":1,"status":"in_progress","game_number":1,"rules":{"round_points":2,"bonus_points":1,"winning_score":4,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"seats":[{"seat":1,"role":"odds","name":"Zoë O''Neil","taken":true,"wins":0,"to_move":true,"wants_rematch":false},{"seat":2,"role":"evens","name":"Right","taken":true,"wins":0,"to_move":true,"wants_rematch":false}],"you":{"seat":2,"turn":0,"legal_moves":{"fingers":{"min":1,"max":10}},"hidden_move":null,"code":null},"winner_seat":null,"resigned_seat":null,"state":{"outcome":null,"rounds_played":0,"odds":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"evens":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"last_round":null},"message":"You are evens. Show 1 to 10 fingers.","created_at":"2026-12-25T14:38:20.469775Z","updated_at":"2026-12-25T14:38:20.499070Z"}}','45101e73f9210a6a6af70c5c2e8d41fa');
INSERT INTO "receipts" VALUES('e8743a932c76022ac3b266e66c519495','e5a411c05c8a9353f3e1823e774525c1',NULL,NULL,'2026-12-25T14:38:20.511892Z','{"id":"45101e73f9210a6a6af70c5c2e8d41fa","game":"morra","version":2,"status":"in_progress","game_number":1,"rules":{"round_points":2,"bonus_points":1,"winning_score":4,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"seats":[{"seat":1,"role":"odds","name":"Zoë O''Neil","taken":true,"wins":0,"to_move":false,"wants_rematch":false},{"seat":2,"role":"evens","name":"Right","taken":true,"wins":0,"to_move":true,"wants_rematch":false}],"you":{"seat":1,"turn":1,"legal_moves":null,"hidden_move":{"fingers":4},"code":null},"winner_seat":null,"resigned_seat":null,"state":{"outcome":null,"rounds_played":0,"odds":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"evens":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"last_round":null},"message":"Waiting for evens to move.","created_at":"2026-12-25T14:38:20.469775Z","updated_at":"2026-12-25T14:38:20.511892Z"}','45101e73f9210a6a6af70c5c2e8d41fa');
CREATE TABLE parlour_room_changes (
	room_id TEXT NOT NULL, 
	game_number INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	round TEXT, 
	finished_game TEXT, 
	PRIMARY KEY (room_id, game_number, version), 
	FOREIGN KEY(room_id) REFERENCES parlour_rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "parlour_room_changes" VALUES('084858feacced4a574ef88508c82ddac',1,1,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,1,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,2,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,3,'{"round":1,"odds_fingers":4,"evens_fingers":3,"sum":7,"winner":"odds","bonus_to":"odds","odds_points":3,"evens_points":0,"odds_score":3,"evens_score":0}',NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,4,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,5,'{"round":2,"odds_fingers":4,"evens_fingers":3,"sum":7,"winner":"odds","bonus_to":"odds","odds_points":3,"evens_points":0,"odds_score":6,"evens_score":0}','{"game_number":1,"roles":["odds","evens"],"winner_seat":1,"resigned_seat":null,"state":{"outcome":"odds_wins","rounds_played":2,"odds":{"score":6,"rounds_won":2,"rounds_lost":0,"even_numbers":2,"odd_numbers":0,"extra_points":2},"evens":{"score":0,"rounds_won":0,"rounds_lost":2,"even_numbers":0,"odd_numbers":2,"extra_points":0},"last_round":{"round":2,"odds_fingers":4,"evens_fingers":3,"sum":7,"winner":"odds","bonus_to":"odds","odds_points":3,"evens_points":0,"odds_score":6,"evens_score":0}}}');
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,6,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',1,7,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',2,8,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',2,9,'{"round":1,"odds_fingers":4,"evens_fingers":3,"sum":7,"winner":"odds","bonus_to":"odds","odds_points":3,"evens_points":0,"odds_score":3,"evens_score":0}',NULL);
INSERT INTO "parlour_room_changes" VALUES('45101e73f9210a6a6af70c5c2e8d41fa',2,10,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('7092b5ba0babb7c9d334fdeba9c25b51',1,1,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('7092b5ba0babb7c9d334fdeba9c25b51',1,2,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('7092b5ba0babb7c9d334fdeba9c25b51',1,3,'{"round":1,"number":5,"total":5}',NULL);
INSERT INTO "parlour_room_changes" VALUES('7092b5ba0babb7c9d334fdeba9c25b51',1,4,NULL,'{"game_number":1,"roles":["player_1","player_2"],"winner_seat":1,"resigned_seat":2,"state":{"outcome":null,"target":42,"total":5,"numbers_left":4,"difference":null,"last_round":{"round":1,"number":5,"total":5}}}');
INSERT INTO "parlour_room_changes" VALUES('7092b5ba0babb7c9d334fdeba9c25b51',1,5,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('953252bc1f95bafeff2563aedd85294a',1,1,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('953252bc1f95bafeff2563aedd85294a',1,2,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('953252bc1f95bafeff2563aedd85294a',1,3,'{"round":1,"number":30,"total":30}',NULL);
INSERT INTO "parlour_room_changes" VALUES('f48db6208bd9316f3c522dfcaf378f87',1,1,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('f48db6208bd9316f3c522dfcaf378f87',1,2,NULL,NULL);
INSERT INTO "parlour_room_changes" VALUES('f48db6208bd9316f3c522dfcaf378f87',1,3,NULL,'{"game_number":1,"roles":["odds","evens"],"winner_seat":1,"resigned_seat":2,"state":{"outcome":null,"rounds_played":0,"odds":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"evens":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"last_round":null}}');
CREATE TABLE parlour_rooms (
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	code TEXT, 
	creator_digest TEXT NOT NULL, 
	joiner_digest TEXT, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "parlour_rooms" VALUES('45101e73f9210a6a6af70c5c2e8d41fa','morra',10,NULL,'275c050cc3793819eb777dafccf48f25a8d729fe0a01ad11f5184216bcf0e943','2f05969dd1e8dc1c1c8e62ac573332a6034d1d31c187f9a657564c7eb2572fd2','2026-12-25T14:38:20.469775Z','2026-12-25T14:38:20.598445Z','{"seats":{"1":{"role":"evens","name":"Zoë O''Neil","taken":true,"wins":1,"turn":4,"wants_rematch":false},"2":{"role":"odds","name":"Right","taken":true,"wins":0,"turn":3,"wants_rematch":false}},"table":{"position":{"outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":4,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":{"round":1,"human_fingers":4,"computer_fingers":3,"sum":7,"winner":"human","bonus_to":"human","human_points":3,"computer_points":0,"human_score":3,"computer_score":0},"side":"odds","rounds_played":1,"human":{"score":3,"rounds_won":1,"rounds_lost":0,"even_numbers":1,"odd_numbers":0,"extra_points":1},"computer":{"score":0,"rounds_won":0,"rounds_lost":1,"even_numbers":0,"odd_numbers":1,"extra_points":0}},"fingers":{"evens":7}},"game_number":2,"winner_seat":null,"resigned_seat":null,"left_seat":null}');
INSERT INTO "parlour_rooms" VALUES('7092b5ba0babb7c9d334fdeba9c25b51','target-sum',5,NULL,'0a3fecbe43252c4dde81c73828e42e262da6b410348bf6a472b7ea37019f95c0','83962a681ce183bd5445b051cf1dd08ef143df3de0546a0deddd820fffc19c34','2026-12-25T14:38:20.628146Z','2026-12-25T14:38:20.692844Z','{"seats":{"1":{"role":"player_1","name":null,"taken":true,"wins":1,"turn":1,"wants_rematch":false},"2":{"role":"player_2","name":null,"taken":true,"wins":0,"turn":1,"wants_rematch":true}},"table":{"position":{"outcome":null,"rules":{"number_count":5,"tolerance":3},"last_round":{"round":1,"number":5,"total":5},"target":42,"total":5,"numbers_left":4,"difference":null},"target":null},"game_number":1,"winner_seat":1,"resigned_seat":2,"left_seat":null}');
INSERT INTO "parlour_rooms" VALUES('953252bc1f95bafeff2563aedd85294a','target-sum',3,NULL,'c2f89b5354a1912b9dc309b2637af7c3a3931242e7217d87775fb368852a4302','3b88ba083baf21b277ea84d05017dbf57a62aa56e501428d7ff0803fd1297fef','2026-12-25T14:38:20.711056Z','2026-12-25T14:38:20.756520Z','{"seats":{"1":{"role":"player_2","name":null,"taken":true,"wins":0,"turn":1,"wants_rematch":false},"2":{"role":"player_1","name":null,"taken":true,"wins":0,"turn":1,"wants_rematch":false}},"table":{"position":{"outcome":null,"rules":{"number_count":2,"tolerance":3},"last_round":{"round":1,"number":30,"total":30},"target":null,"total":30,"numbers_left":1,"difference":null},"target":50},"game_number":1,"winner_seat":null,"resigned_seat":null,"left_seat":null}');
INSERT INTO "parlour_rooms" VALUES('f48db6208bd9316f3c522dfcaf378f87','morra',3,NULL,'92057c66e99c913f68a0fdd12536fd2cc67ef92fc169c2687a4ca7876d48c533','c2d9f9b9434164efa2adee950dd14d274ee78c0596abc2377e9de17bc4b9dd8f','2026-12-25T14:38:20.772889Z','2026-12-25T14:38:20.822810Z','{"seats":{"1":{"role":"odds","name":null,"taken":true,"wins":1,"turn":1,"wants_rematch":false},"2":{"role":"evens","name":null,"taken":true,"wins":0,"turn":0,"wants_rematch":false}},"table":{"position":{"outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":6,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":null,"side":"odds","rounds_played":0,"human":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"computer":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0}},"fingers":{}},"game_number":1,"winner_seat":1,"resigned_seat":2,"left_seat":2}');
INSERT INTO "parlour_rooms" VALUES('084858feacced4a574ef88508c82ddac','morra',1,'RKRWXQ','160eea0c63da8991f0d0dde6cb099575bafe7bc6edb40c43437e92b076930908',NULL,'2026-12-25T14:38:20.837982Z','2026-12-25T14:38:20.849542Z','{"seats":{"1":{"role":"odds","name":null,"taken":true,"wins":0,"turn":1,"wants_rematch":false},"2":{"role":"evens","name":null,"taken":false,"wins":0,"turn":0,"wants_rematch":false}},"table":{"position":{"outcome":null,"rules":{"round_points":2,"bonus_points":1,"winning_score":6,"equal_fingers_bonus":"nobody","joint_finish":"higher_or_draw"},"last_round":null,"side":"odds","rounds_played":0,"human":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0},"computer":{"score":0,"rounds_won":0,"rounds_lost":0,"even_numbers":0,"odd_numbers":0,"extra_points":0}},"fingers":{"odds":6}},"game_number":1,"winner_seat":null,"resigned_seat":null,"left_seat":null}');
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	games_added INTEGER NOT NULL, 
	created_at TEXT NOT NULL, 
	updated_at TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "sessions" VALUES('70d63eaab6c988d190d1a69fbcda47f1',6,'2026-12-25T14:38:20.209916Z','2026-12-25T14:38:20.422921Z');
INSERT INTO "sessions" VALUES('17a9ff012de4cbb478c524ef95aae438',1,'2026-12-25T14:38:20.443580Z','2026-12-25T14:38:20.453614Z');
CREATE TABLE wal_checkpoints (
	started BIGINT NOT NULL, 
	finished BIGINT NOT NULL
);
INSERT INTO "wal_checkpoints" VALUES(1754944724711731684,1754944724711731684);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX receipts_by_game ON receipts (game_id);
CREATE INDEX receipts_by_session ON receipts (session_id) WHERE session_id IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_code ON parlour_rooms (code) WHERE code IS NOT NULL;
CREATE INDEX room_games ON parlour_room_changes (room_id, game_number) WHERE finished_game IS NOT NULL;
CREATE INDEX receipts_by_room ON receipts (room_id) WHERE room_id IS NOT NULL;
COMMIT;
