-- Put before a query, this shows a file of format 1 as format-2.sql would leave it, and changes nothing.
WITH
    pools AS (SELECT 0 AS number, 'default' AS name, taken FROM registry),
    patterns AS (SELECT 1 AS position, 0 AS pool, pattern AS source FROM registry),
    robots AS NOT MATERIALIZED (SELECT *, NULL AS pool, NULL AS named_by FROM main.robots),
    batches AS NOT MATERIALIZED (SELECT *, NULL AS named_by FROM main.batches),
    history AS NOT MATERIALIZED (SELECT *, NULL AS named_by, NULL AS wiped_by, NULL AS reason FROM main.history),
    reserved (position, name, is_merged) AS (SELECT 0, '', 0 WHERE 0),
    notes (id, key, value) AS (SELECT '', '', '' WHERE 0),
    events (position, at, author, action, id, detail, reason) AS (SELECT 0, 0, '', '', '', '', '' WHERE 0),
    stations (name, token_hash) AS (SELECT '', x'' WHERE 0)
