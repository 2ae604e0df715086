-- The times of those sign-ins, from `not_before` on, whose devices have signed out; as a JSON list.
ALTER TABLE accounts ADD COLUMN signed_out TEXT NOT NULL DEFAULT '[]';
