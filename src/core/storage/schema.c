#include "core/storage/schema.h"

/* clang-format off */
static const char version_1[] =
    "CREATE TABLE players (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  name TEXT NOT NULL,\n"
    "  seen INTEGER NOT NULL);\n"

    "CREATE TABLE folders (\n"
    "  key TEXT NOT NULL UNIQUE,\n"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,\n"
    "  imported INTEGER NOT NULL DEFAULT 0);\n"

    "CREATE TABLE games (\n"
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,\n"
    "  time INTEGER NOT NULL,\n"
    "  opponent TEXT NOT NULL,\n"
    "  rules TEXT NOT NULL,\n"
    "  format TEXT NOT NULL,\n"
    "  result TEXT NOT NULL,\n"
    "  wins INTEGER NOT NULL,\n"
    "  ties INTEGER NOT NULL,\n"
    "  losses INTEGER NOT NULL,\n"
    "  streak INTEGER NOT NULL,\n"
    "  has_throws INTEGER NOT NULL,\n"
    "  seat TEXT,\n"
    "  ten_round_lead INTEGER AS\n"
    "    ((format = 'rounds' AND wins + ties + losses = 10) * (wins - losses)));\n"
    "CREATE INDEX games_by_time ON games (player, time);\n"
    "CREATE INDEX games_by_opponent ON games (player, opponent, time);\n"
    "CREATE INDEX best_wins ON games (player, opponent, rules, ten_round_lead)\n"
    "  WHERE result = 'won';\n"

    "CREATE TABLE rounds (\n"
    "  game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,\n"
    "  number INTEGER NOT NULL,\n"
    "  throw TEXT NOT NULL,\n"
    "  opponent_throw TEXT NOT NULL,\n"
    "  PRIMARY KEY (game, number)) WITHOUT ROWID;\n"

    "CREATE TABLE claims (\n"
    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,\n"
    "  keeper INTEGER NOT NULL,\n"
    "  rounds_asked INTEGER NOT NULL,\n"
    "  seed INTEGER NOT NULL,\n"
    "  rounds_settled INTEGER NOT NULL,\n"
    "  rounds_saved INTEGER NOT NULL,\n"
    "  memory_stamp TEXT);\n";

static const char version_2[] =
    "ALTER TABLE players ADD COLUMN record_stamp TEXT NOT NULL DEFAULT '';\n"
    "ALTER TABLE folders DROP COLUMN imported;\n"

    "ALTER TABLE games ADD COLUMN token INTEGER;\n"
    "ALTER TABLE games ADD COLUMN stranger INTEGER NOT NULL DEFAULT 0;\n"
    "ALTER TABLE games ADD COLUMN cracked_in INTEGER NOT NULL DEFAULT 0;\n"
    "CREATE UNIQUE INDEX games_by_token ON games (token) WHERE token IS NOT NULL;\n"
    "CREATE INDEX strangers ON games (player, rules, id, stranger, result, cracked_in)\n"
    "  WHERE stranger > 0;\n"

    "CREATE TABLE pending (\n"
    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,\n"
    "  rounds_asked INTEGER NOT NULL,\n"
    "  moves INTEGER NOT NULL,\n"
    "  seed INTEGER NOT NULL,\n"
    "  folder TEXT NOT NULL,\n"
    "  rounds_settled INTEGER NOT NULL,\n"
    "  rounds_saved INTEGER NOT NULL,\n"
    "  was_saving INTEGER NOT NULL);\n"
    "INSERT INTO pending SELECT game, rounds_asked, 0, seed, '', rounds_settled, rounds_saved,\n"
    "  memory_stamp IS NOT NULL FROM claims;\n"
    "UPDATE games SET token = id WHERE id IN (SELECT game FROM pending);\n"
    "DROP TABLE claims;\n";
/* clang-format on */

const char *const rps_schema_steps[RPS_SCHEMA_VERSION] = {version_1, version_2};
