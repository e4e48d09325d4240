#include "sm-codec.h"

static const char *const shape_ids[] = { "player-die", "obstacle-die", "card", NULL };
static const char *const tally_ids[SM_N_TALLIES] = { "taken", "healed",   "down",
                                                     "dealt", "defeated", "arrived" };

static void
write_phrase (JsonBuilder *builder, const char *name, const SmPhrase *phrase)
{
  if (phrase == NULL)
    return;

  sm_json_begin_array (builder, name);
  sm_json_add_string (builder, NULL, phrase->id);
  for (guint i = 0; phrase->args[i] != NULL; i++)
    sm_json_add_string (builder, NULL, phrase->args[i]);
  json_builder_end_array (builder);
}

static SmPhrase *
read_phrase (SmJson json)
{
  guint length = sm_json_length (json, G_MAXUINT);
  g_autofree const char **args = g_new0 (const char *, length + 1);

  for (guint i = 1; i < length; i++)
    args[i - 1] = sm_json_string (sm_json_element (json, i));
  return sm_phrase_new_from_strv (sm_json_string (sm_json_element (json, 0)), args);
}

static SmPhrase *
read_optional_phrase (SmJson json)
{
  return sm_json_is_null (json) ? NULL : read_phrase (json);
}

static void
write_piece (JsonBuilder *builder, const SmPiece *piece)
{
  json_builder_begin_object (builder);
  sm_json_add_string (builder, "shape", shape_ids[piece->shape]);
  sm_json_add_string (builder, "source", piece->source);
  sm_json_add_int (builder, "value", piece->value);
  sm_json_add_string (builder, "face", piece->face);
  sm_json_add_string (builder, "note", piece->note);
  sm_json_add_string (builder, "spoken", piece->spoken);
  sm_json_add_flag (builder, "decisive", piece->decisive);
  if (piece->dropped)
    sm_json_add_flag (builder, "dropped", TRUE);
  json_builder_end_object (builder);
}

static SmPiece *
read_piece (SmJson json)
{
  return sm_piece_copy (&(SmPiece){
      .shape = (SmPieceShape) sm_json_keyword (sm_json_member (json, "shape"), shape_ids),
      .source = (char *) sm_json_string (sm_json_member (json, "source")),
      .value = sm_json_int (sm_json_member (json, "value"), -SM_MAX_CARDS, SM_MAX_CARDS),
      .face = (char *) sm_json_string (sm_json_member (json, "face")),
      .note = (char *) sm_json_string (sm_json_member (json, "note")),
      .spoken = (char *) sm_json_string (sm_json_member (json, "spoken")),
      .decisive = sm_json_flag (sm_json_member (json, "decisive")),
      .dropped = sm_json_optional_flag (sm_json_member (json, "dropped")),
  });
}

static void
write_record (JsonBuilder *builder, const SmCheckRecord *record)
{
  json_builder_begin_object (builder);
  sm_json_add_string (builder, "variant", record->variant);
  sm_json_add_string (builder, "revision", record->revision);
  sm_json_add_string (builder, "resolver", sm_resolver_ids[record->resolver]);
  sm_json_add_flag (builder, "by_enemy", record->by_enemy);
  sm_json_add_doubles (builder, "odds", record->odds.of, SM_N_OUTCOMES);
  sm_json_add_string (builder, "outcome",
                      record->outcome != SM_UNSET ? sm_outcome_ids[record->outcome] : NULL);
  sm_json_add_flag (builder, "timed", record->timed);
  sm_json_add_int (builder, "declared", record->declared);
  sm_json_add_int (builder, "decided", record->decided);
  json_builder_end_object (builder);
}

static int
read_outcome (SmJson json)
{
  return sm_json_is_null (json) ? SM_UNSET : sm_json_keyword (json, sm_outcome_ids);
}

static SmCheckRecord *
read_record (SmJson json)
{
  SmCheckRecord record = {
    .variant = (char *) sm_json_string (sm_json_member (json, "variant")),
    .revision = (char *) sm_json_string (sm_json_member (json, "revision")),
    .resolver = (SmResolver) sm_json_keyword (sm_json_member (json, "resolver"), sm_resolver_ids),
    .by_enemy = sm_json_flag (sm_json_member (json, "by_enemy")),
    .outcome = read_outcome (sm_json_member (json, "outcome")),
    .timed = sm_json_flag (sm_json_member (json, "timed")),
    .declared = sm_json_int64 (sm_json_member (json, "declared"), 0, G_MAXINT64),
    .decided = sm_json_int64 (sm_json_member (json, "decided"), 0, G_MAXINT64),
  };

  for (guint i = 0; i < SM_N_OUTCOMES; i++)
    record.odds.of[i] = sm_json_probability (sm_json_element (sm_json_member (json, "odds"), i));
  return sm_check_record_copy (&record);
}

static void
write_impact (JsonBuilder *builder, const SmImpact *impact)
{
  json_builder_begin_object (builder);
  sm_json_add_string (builder, "name", impact->name);
  sm_json_add_flag (builder, "enemy", impact->is_enemy);
  sm_json_add_int (builder, "lost", impact->lost);
  sm_json_add_int (builder, "regained", impact->regained);
  sm_json_add_int (builder, "health", impact->health);
  sm_json_add_flag (builder, "hit", impact->was_hit);
  sm_json_begin_array (builder, "conditions");
  for (guint i = 0; i < impact->conditions->len; i++)
    {
      const SmStageChange *change = &g_array_index (impact->conditions, SmStageChange, i);

      json_builder_begin_object (builder);
      sm_json_add_string (builder, "name", change->name);
      sm_json_add_int (builder, "from", change->from);
      sm_json_add_int (builder, "to", change->to);
      sm_json_add_int (builder, "last", change->last);
      sm_json_add_flag (builder, "boon", change->is_boon);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
}

static int
read_count (SmJson json, const char *name)
{
  return sm_json_int (sm_json_member (json, name), 0, SM_MAX_VALUE);
}

static void
read_impact (SmJson json, GPtrArray *impacts)
{
  SmJson conditions = sm_json_member (json, "conditions");
  SmImpact *impact = sm_impacts_ensure (impacts, sm_json_string (sm_json_member (json, "name")),
                                        sm_json_flag (sm_json_member (json, "enemy")));

  impact->lost = read_count (json, "lost");
  impact->regained = read_count (json, "regained");
  impact->health = read_count (json, "health");
  impact->was_hit = sm_json_flag (sm_json_member (json, "hit"));
  for (guint i = 0; i < sm_json_length (conditions, G_MAXUINT); i++)
    {
      SmJson change = sm_json_element (conditions, i);

      sm_impact_add_stage (
          impact, (SmStageChange){ (char *) sm_json_string (sm_json_member (change, "name")),
                                   read_count (change, "from"), read_count (change, "to"),
                                   read_count (change, "last"),
                                   sm_json_flag (sm_json_member (change, "boon")) });
    }
}

char *
sm_event_to_json (const SmEvent *self)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  sm_json_add_int (builder, "time", self->time);
  write_phrase (builder, "title", self->title);
  write_phrase (builder, "headline", self->headline);
  write_phrase (builder, "consequence", self->consequence);
  sm_json_add_string (builder, "tone", self->tone != SM_UNSET ? sm_outcome_ids[self->tone] : NULL);
  sm_json_add_int (builder, "author", self->author);
  if (self->reason != SM_UNSET)
    sm_json_add_int (builder, "reason", self->reason);
  sm_json_add_flag (builder, "continues", self->continues);
  if (self->is_shared)
    sm_json_add_flag (builder, "shared", TRUE);
  sm_json_add_flag (builder, "begins_mission", self->begins_mission);
  sm_json_add_flag (builder, "enters_scene", self->enters_scene);
  if (self->n_before_scene > 0)
    sm_json_add_int (builder, "before_scene", self->n_before_scene);
  sm_json_add_flag (builder, "ends_mission", self->ends_mission);
  write_phrase (builder, "news", self->news);

  sm_json_begin_array (builder, "dice");
  for (guint i = 0; i < self->dice->len; i++)
    sm_json_add_string (builder, NULL, self->dice->pdata[i]);
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "details");
  for (guint i = 0; i < self->details->len; i++)
    if (sm_event_is_detail (self, i))
      sm_json_add_int (builder, NULL, i);
  json_builder_end_array (builder);

  sm_json_begin_object (builder, "tallies");
  for (SmTally tally = 0; tally < SM_N_TALLIES; tally++)
    if (self->tallies[tally] != 0)
      sm_json_add_int (builder, tally_ids[tally], self->tallies[tally]);
  json_builder_end_object (builder);

  sm_json_begin_array (builder, "lines");
  for (guint i = 0; i < self->lines->len; i++)
    write_phrase (builder, NULL, self->lines->pdata[i]);
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "pieces");
  for (guint i = 0; i < self->pieces->len; i++)
    write_piece (builder, self->pieces->pdata[i]);
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "impacts");
  for (guint i = 0; i < self->impacts->len; i++)
    write_impact (builder, self->impacts->pdata[i]);
  json_builder_end_array (builder);

  sm_json_begin_array (builder, "checks");
  for (guint i = 0; i < self->records->len; i++)
    write_record (builder, self->records->pdata[i]);
  json_builder_end_array (builder);

  json_builder_end_object (builder);
  return sm_json_to_text (builder);
}

SmEvent *
sm_event_from_json (const char *text)
{
  g_autoptr (JsonNode) root = sm_json_parse (text);
  gboolean ok = TRUE;
  SmJson json = { root, &ok };
  SmJson lines = sm_json_member (json, "lines");
  SmJson dice = sm_json_member (json, "dice");
  SmJson details = sm_json_member (json, "details");
  SmJson pieces = sm_json_member (json, "pieces");
  SmJson impacts = sm_json_member (json, "impacts");
  SmJson checks = sm_json_member (json, "checks");
  g_autoptr (SmEvent) self =
      sm_event_new (sm_json_int64 (sm_json_member (json, "time"), 0, G_MAXINT64));

  self->title = read_phrase (sm_json_member (json, "title"));
  self->headline = read_optional_phrase (sm_json_member (json, "headline"));
  self->consequence = read_optional_phrase (sm_json_member (json, "consequence"));
  self->tone = read_outcome (sm_json_member (json, "tone"));
  self->author = (guint) sm_json_int_or (sm_json_member (json, "author"), 0, G_MAXINT, 0);
  self->reason = sm_json_optional_int (sm_json_member (json, "reason"), 0, G_MAXINT / 2);
  self->continues = sm_json_flag (sm_json_member (json, "continues"));
  self->is_shared = sm_json_optional_flag (sm_json_member (json, "shared"));
  self->begins_mission = sm_json_optional_flag (sm_json_member (json, "begins_mission"));
  self->enters_scene = sm_json_optional_flag (sm_json_member (json, "enters_scene"));
  self->n_before_scene = sm_json_int_or (sm_json_member (json, "before_scene"), 0, G_MAXINT, 0);
  self->ends_mission = sm_json_optional_flag (sm_json_member (json, "ends_mission"));
  self->news = read_optional_phrase (sm_json_member (json, "news"));
  for (guint i = 0; i < sm_json_optional_length (dice, G_MAXINT); i++)
    if (!sm_json_is_null (sm_json_element (dice, i)))
      sm_event_set_dice (self, i, sm_json_string (sm_json_element (dice, i)));
  for (SmTally tally = 0; tally < SM_N_TALLIES; tally++)
    self->tallies[tally] = sm_json_int_or (
        sm_json_optional_member (sm_json_member (json, "tallies"), tally_ids[tally]), 0,
        SM_MAX_VALUE, 0);
  for (guint i = 0; i < sm_json_length (lines, G_MAXUINT); i++)
    sm_event_add_line (self, read_phrase (sm_json_element (lines, i)));
  for (guint i = 0; i < sm_json_optional_length (details, self->lines->len); i++)
    sm_event_mark_detail (
        self, (guint) sm_json_int (sm_json_element (details, i), 0, (int) self->lines->len - 1));
  for (guint i = 0; i < sm_json_length (pieces, G_MAXUINT); i++)
    g_ptr_array_add (self->pieces, read_piece (sm_json_element (pieces, i)));
  for (guint i = 0; i < sm_json_optional_length (impacts, G_MAXUINT); i++)
    read_impact (sm_json_element (impacts, i), self->impacts);
  for (guint i = 0; i < sm_json_length (checks, G_MAXUINT); i++)
    g_ptr_array_add (self->records, read_record (sm_json_element (checks, i)));
  return ok ? g_steal_pointer (&self) : NULL;
}
