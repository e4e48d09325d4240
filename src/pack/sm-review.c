/* All scenes form one graph. It knows them only by sm_scene_list_exits() and
 * list_gifts(), and no walk recurses, as a mission may be 100,000 scenes deep. */
#include "sm-review.h"

#include "sm-map-problems.h"
#include "sm-mechanic-odds.h"
#include "sm-slips.h"

#include <glib/gi18n.h>

enum
{
  LARGEST_REVIEWED = 10, /* score or target */
  ITEMS_PER_PASS = 64    /* a bit each */
};

typedef struct Node Node;

struct Node
{
  const SmScene *scene;
  const SmMission *mission;
  GArray *exits;
  GPtrArray *gifts;
  GPtrArray *entrances; /* the nodes that lead here */
  guint n_exits_walked;
  gboolean is_walked;
  gboolean is_open; /* some party can get here, with the items that can be had */
  Node *ending;     /* one that it can lead to, or NULL */
  Node *loop;       /* the same for all nodes that lead to each other */
  guint64 carried;  /* of a loop: the items of this pass that can be brought there */
};

typedef struct
{
  Node *from;
  const SmExit *way;
} Lock;

typedef struct
{
  gboolean is_kit;    /* a profession starts with it, or something other than a scene gives it */
  gboolean is_placed; /* some scene gives it, open or not */
  GPtrArray *givers;  /* the open nodes that do */
  GArray *locks;      /* the exits from open nodes that need it */
} Supply;

typedef struct
{
  const SmPack *pack;
  SmProblems *problems;
  GArray *nodes;    /* mission after mission */
  GPtrArray *flow;  /* the nodes, loop after loop, each loop before those that it leads to */
  Supply *supplies; /* by item */
} Review;

static Node *
node_at (const Review *self, guint position)
{
  return &g_array_index (self->nodes, Node, position);
}

static const SmExit *
exit_at (const Node *node, guint position)
{
  return &g_array_index (node->exits, SmExit, position);
}

static Node *
follow (Node *node, const SmExit *way)
{
  return node - node->scene->entry.index + way->to->entry.index;
}

static Supply *
supply_of (const Review *self, const SmItem *item)
{
  return &self->supplies[item->entry.index];
}

static const SmItem *
find_gift (const SmEntry *entry)
{
  return sm_entry_is (entry, "give") ? ((const SmEffect *) entry)->subject : NULL;
}

static void
add_gift (const SmEntry *entry, gpointer gifts)
{
  if (find_gift (entry) != NULL)
    g_ptr_array_add (gifts, (gpointer) find_gift (entry));
}

/* The items that can be had in the scene. */
static GPtrArray *
list_gifts (const SmScene *scene)
{
  GPtrArray *gifts = g_ptr_array_new ();

  sm_entry_walk (scene, add_gift, gifts);
  return gifts;
}

/* Whether the mission's own <go> can take this exit, from whichever scene. */
static gboolean
is_from_anywhere (const SmExit *way)
{
  return sm_entry_find_ancestor (way->via, &sm_scene_shape) == NULL;
}

static void
build_graph (Review *self)
{
  for (guint i = 0; i < self->pack->missions.len; i++)
    {
      const SmMission *mission = self->pack->missions.at[i];

      for (guint j = 0; j < mission->scenes.len; j++)
        {
          const SmScene *scene = mission->scenes.at[j];
          Node node = { scene, mission, sm_scene_list_exits (scene), list_gifts (scene),
                        .entrances = g_ptr_array_new () };

          g_array_append_val (self->nodes, node);
        }
    }
  for (guint i = 0; i < self->nodes->len; i++)
    {
      Node *node = node_at (self, i);

      for (guint j = 0; j < node->exits->len; j++)
        g_ptr_array_add (follow (node, exit_at (node, j))->entrances, node);
    }
}

/* Writes @start into the member at offset @mark of every node that leads to it and has none there
 * yet, and adds those nodes to @marked. */
static void
mark_backwards (Node *start, glong mark, GPtrArray *marked)
{
  guint next = marked->len;

  if (G_STRUCT_MEMBER (Node *, start, mark) != NULL)
    return;

  G_STRUCT_MEMBER (Node *, start, mark) = start;
  for (g_ptr_array_add (marked, start); next < marked->len; next++)
    {
      const GPtrArray *entrances = ((Node *) marked->pdata[next])->entrances;

      for (guint i = 0; i < entrances->len; i++)
        if (G_STRUCT_MEMBER (Node *, entrances->pdata[i], mark) == NULL)
          {
            G_STRUCT_MEMBER (Node *, entrances->pdata[i], mark) = start;
            g_ptr_array_add (marked, entrances->pdata[i]);
          }
    }
}

/* Kosaraju's strongly connected components. */
static void
find_loops (Review *self)
{
  g_autoptr (GPtrArray) finished = g_ptr_array_new ();
  g_autoptr (GPtrArray) path = g_ptr_array_new ();

  for (guint i = 0; i < self->nodes->len; i++)
    {
      if (!node_at (self, i)->is_walked)
        g_ptr_array_add (path, node_at (self, i));
      while (path->len > 0)
        {
          Node *node = path->pdata[path->len - 1];
          Node *next = node->n_exits_walked < node->exits->len
                           ? follow (node, exit_at (node, node->n_exits_walked++))
                           : NULL;

          node->is_walked = TRUE;
          if (next == NULL)
            g_ptr_array_add (finished, g_ptr_array_steal_index (path, path->len - 1));
          else if (!next->is_walked)
            g_ptr_array_add (path, next);
        }
    }
  for (guint i = finished->len; i > 0; i--)
    mark_backwards (finished->pdata[i - 1], G_STRUCT_OFFSET (Node, loop), self->flow);
}

static void
warn_of_dead_ends (Review *self)
{
  g_autoptr (GPtrArray) can_end = g_ptr_array_new ();
  gboolean ends_anywhere = FALSE;

  for (guint i = 0; i < self->nodes->len; i++)
    if (node_at (self, i)->scene->ends)
      mark_backwards (node_at (self, i), G_STRUCT_OFFSET (Node, ending), can_end);

  for (guint i = 0; i < self->nodes->len; i++)
    {
      Node *node = node_at (self, i);
      const SmEntry *scene = &node->scene->entry;

      if (scene->index == 0)
        ends_anywhere = FALSE;
      for (guint j = 0; j < node->exits->len; j++)
        ends_anywhere |= is_from_anywhere (exit_at (node, j)) &&
                         follow (node, exit_at (node, j))->ending != NULL;

      if (node->ending == NULL && !ends_anywhere)
        sm_problems_blame (
            self->problems, SM_SEVERITY_WARNING, scene, NULL,
            _("No ending can be reached from the scene “%s”, so the mission “%s” would never finish. Add an option that leads to an ending."),
            scene->name, node_at (self, i)->mission->entry.name);
    }
}

/* An item that the @effects hand out whatever the state of the game, or NULL. */
static const SmItem *
find_sure_gift (const SmList *effects)
{
  for (guint i = 0; i < effects->len; i++)
    if (find_gift (effects->at[i]) != NULL && ((const SmEffect *) effects->at[i])->guard == NULL)
      return find_gift (effects->at[i]);
  return NULL;
}

static void
warn_of_endless_option (Review *self, const SmOption *option)
{
  const SmItem *gift = find_sure_gift (&option->effects);
  gboolean stays = option->to == NULL;

  for (guint i = 0; i < option->effects.len; i++)
    stays &= !sm_entry_is (option->effects.at[i], "go");
  if (gift != NULL && stays && !option->once && option->guard == NULL && option->needs == NULL)
    sm_problems_blame (self->problems, SM_SEVERITY_WARNING, &option->entry, NULL,
                       _("This option hands out “%s” as often as it is taken. Add once=\"true\"."),
                       gift->entry.name);
}

static void
warn_of_endless_gifts (Review *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    {
      Node *node = node_at (self, i);
      const SmScene *scene = node->scene;
      const SmItem *gift = scene->once ? NULL : find_sure_gift (&scene->effects);
      gboolean recurs = FALSE;

      for (guint j = 0; j < node->exits->len; j++)
        recurs |= follow (node, exit_at (node, j))->loop == node->loop;
      if (recurs && gift != NULL)
        sm_problems_blame (
            self->problems, SM_SEVERITY_WARNING, &scene->entry, NULL,
            _("The scene “%s” lies on a loop and hands out “%s” on every visit. Add once=\"true\" to it."),
            scene->entry.name, gift->entry.name);
      for (guint j = 0; j < scene->options.len; j++)
        warn_of_endless_option (self, scene->options.at[j]);
    }
}

static void
stock_elsewhere (const SmEntry *entry, gpointer self)
{
  if (find_gift (entry) != NULL && sm_entry_find_ancestor (entry, &sm_scene_shape) == NULL)
    supply_of (self, find_gift (entry))->is_kit = TRUE;
}

static void
stock_supplies (Review *self)
{
  for (guint i = 0; i < self->pack->items.len; i++)
    self->supplies[i] = (Supply){ .givers = g_ptr_array_new (),
                                  .locks = g_array_new (FALSE, FALSE, sizeof (Lock)) };
  for (guint i = 0; i < self->pack->professions.len; i++)
    {
      const SmProfession *profession = self->pack->professions.at[i];

      for (guint j = 0; j < profession->items.len; j++)
        supply_of (self, profession->items.at[j])->is_kit = TRUE;
    }
  sm_pack_walk (self->pack, stock_elsewhere, self);
  for (guint i = 0; i < self->nodes->len; i++)
    for (guint j = 0; j < node_at (self, i)->gifts->len; j++)
      supply_of (self, node_at (self, i)->gifts->pdata[j])->is_placed = TRUE;
}

/* Takes the gifts of @node, and adds where they and its exits lead to the @frontier. */
static void
open_node (Review *self, Node *node, GPtrArray *frontier)
{
  node->is_open = TRUE;
  for (guint i = 0; i < node->gifts->len; i++)
    {
      Supply *supply = supply_of (self, node->gifts->pdata[i]);

      for (guint j = 0; supply->givers->len == 0 && j < supply->locks->len; j++)
        {
          const Lock *lock = &g_array_index (supply->locks, Lock, j);

          g_ptr_array_add (frontier, follow (lock->from, lock->way));
        }
      g_ptr_array_add (supply->givers, node);
    }
  for (guint i = 0; i < node->exits->len; i++)
    {
      Lock lock = { node, exit_at (node, i) };
      Supply *supply = lock.way->needs != NULL ? supply_of (self, lock.way->needs) : NULL;

      if (supply == NULL || supply->is_kit || supply->givers->len > 0)
        g_ptr_array_add (frontier, follow (node, lock.way));
      if (supply != NULL && !supply->is_kit)
        g_array_append_val (supply->locks, lock);
    }
}

/* A key behind its own door opens nothing. */
static void
open_nodes (Review *self)
{
  g_autoptr (GPtrArray) frontier = g_ptr_array_new ();

  for (guint i = 0; i < self->nodes->len; i++)
    if (node_at (self, i)->scene->entry.index == 0)
      g_ptr_array_add (frontier, node_at (self, i));
  while (frontier->len > 0)
    {
      Node *node = g_ptr_array_steal_index (frontier, frontier->len - 1);

      if (!node->is_open)
        open_node (self, node, frontier);
    }
}

static void
warn_of_lock (Review *self, const Node *from, const SmExit *way)
{
  if (way == exit_at (from, 0) || way[-1].via != way->via)
    sm_problems_blame (
        self->problems, SM_SEVERITY_WARNING, way->via, NULL,
        _("Nobody can hold “%s” here: no profession starts with it, and no earlier scene or other mission gives it. Hand it out beforehand, or remove needs=\"…\"."),
        way->needs->entry.name);
}

/* The one mission that gives the item, or NULL if none or several do. */
static const SmMission *
find_sole_source (const Supply *supply)
{
  const SmMission *source = NULL;

  for (guint i = 0; i < supply->givers->len; i++)
    {
      const Node *giver = supply->givers->pdata[i];

      if (source != NULL && giver->mission != source)
        return NULL;
      source = giver->mission;
    }
  return source;
}

/* Carries the @count @supplies from their givers along every exit, and sees which locks they miss.
 */
static void
warn_of_late_keys (Review *self, gpointer *supplies, guint count)
{
  for (guint i = 0; i < self->nodes->len; i++)
    node_at (self, i)->carried = 0;
  for (guint bit = 0; bit < count; bit++)
    {
      const GPtrArray *givers = ((const Supply *) supplies[bit])->givers;

      for (guint i = 0; i < givers->len; i++)
        ((Node *) givers->pdata[i])->loop->carried |= (guint64) 1 << bit;
    }
  for (guint i = 0; i < self->flow->len; i++)
    {
      Node *node = self->flow->pdata[i];

      for (guint j = 0; j < node->entrances->len; j++)
        node->loop->carried |= ((Node *) node->entrances->pdata[j])->loop->carried;
    }
  for (guint bit = 0; bit < count; bit++)
    {
      const Supply *supply = supplies[bit];
      const SmMission *source = find_sole_source (supply);

      for (guint i = 0; i < supply->locks->len; i++)
        {
          const Lock *lock = &g_array_index (supply->locks, Lock, i);

          /* A mission's own <go> can carry a key from any scene, which the graph does not show. */
          if (lock->from->mission == source &&
              source->ons.len + source->whens.len + source->maps.len + source->decks.len == 0 &&
              (lock->from->loop->carried >> bit & 1) == 0)
            warn_of_lock (self, lock->from, lock->way);
        }
    }
}

static void
warn_of_locks (Review *self)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  /* Behind a door that stays shut, only an item that is nowhere is a fault of its own. */
  for (guint i = 0; i < self->nodes->len; i++)
    for (guint j = 0; j < node_at (self, i)->exits->len; j++)
      {
        const Node *node = node_at (self, i);
        const SmExit *way = exit_at (node, j);
        const Supply *supply;

        if (way->needs == NULL)
          continue;
        supply = supply_of (self, way->needs);
        if (!supply->is_kit && (node->is_open ? supply->givers->len == 0 : !supply->is_placed))
          warn_of_lock (self, node, way);
      }

  for (guint i = 0; i < self->pack->items.len; i++)
    if (self->supplies[i].locks->len > 0 && self->supplies[i].givers->len > 0)
      g_ptr_array_add (keys, &self->supplies[i]);
  for (guint i = 0; i < keys->len; i += ITEMS_PER_PASS)
    warn_of_late_keys (self, keys->pdata + i, MIN (keys->len - i, ITEMS_PER_PASS));
}

static void
warn_of_consumable_gear (Review *self)
{
  for (guint i = 0; i < self->pack->items.len; i++)
    {
      const SmItem *item = self->pack->items.at[i];

      if (item->consumable && item->modifier != 0 && item->against == NULL && item->n_written == 0)
        sm_problems_blame (
            self->problems, SM_SEVERITY_WARNING, &item->entry, NULL,
            _("The modifier of “%s” works for as long as the item is held, and using the item only destroys it. Remove consumable=\"…\" or modifier=\"…\"."),
            item->entry.name);
    }
}

/* Marks the results that the check can come to. If the odds cannot be counted, it marks all. */
static guint
reach_results (const SmMechanic *mechanic, const SmCheck *check, gboolean *reached)
{
  g_autofree double *chances = sm_mechanic_weigh_results (mechanic, check, NULL);
  guint n_left = 0;

  for (guint i = 0; i < mechanic->results.len; i++)
    {
      reached[i] |= chances == NULL || chances[i] > 0;
      n_left += !reached[i];
    }
  return n_left;
}

static void
warn_of_idle_results (Review *self, const SmMechanic *mechanic)
{
  static const int modifiers[] = { 0, 1, -1, 5, -5 };
  const int span = LARGEST_REVIEWED + 1;
  g_autofree gboolean *reached = g_new0 (gboolean, mechanic->results.len);
  guint n_left = 1;

  for (int i = 0; i < span * span * (int) G_N_ELEMENTS (modifiers) && n_left > 0; i++)
    {
      int modifier = modifiers[i / (span * span)];

      n_left = reach_results (
          mechanic, &(SmCheck){ i / span % span - modifier, modifier, .target = i % span },
          reached);
    }
  for (guint i = 0; i < mechanic->results.len; i++)
    {
      const SmEntry *result = mechanic->results.at[i];

      if (!reached[i])
        sm_problems_blame (
            self->problems, SM_SEVERITY_WARNING, result, NULL,
            _("No check with a score and a target from 0 to %d comes to this <result>. Change its “if”, move it up, or remove it."),
            LARGEST_REVIEWED);
    }
}

static void
review_clear (Review *self)
{
  for (guint i = 0; i < self->nodes->len; i++)
    {
      g_array_unref (node_at (self, i)->exits);
      g_ptr_array_unref (node_at (self, i)->gifts);
      g_ptr_array_unref (node_at (self, i)->entrances);
    }
  for (guint i = 0; i < self->pack->items.len; i++)
    {
      g_ptr_array_unref (self->supplies[i].givers);
      g_array_unref (self->supplies[i].locks);
    }
  g_array_unref (self->nodes);
  g_ptr_array_unref (self->flow);
  g_free (self->supplies);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Review, review_clear)

SmProblems *
sm_pack_review (const SmPack *pack)
{
  g_auto (Review) self = {
    .pack = pack,
    .problems = sm_problems_copy (pack->problems),
    .nodes = g_array_new (FALSE, FALSE, sizeof (Node)),
    .flow = g_ptr_array_new (),
    .supplies = g_new0 (Supply, pack->items.len),
  };

  build_graph (&self);
  find_loops (&self);
  stock_supplies (&self);
  open_nodes (&self);

  warn_of_dead_ends (&self);
  warn_of_endless_gifts (&self);
  warn_of_locks (&self);
  warn_of_consumable_gear (&self);
  sm_review_maps (pack, self.problems);
  sm_review_slips (pack, self.problems);
  for (guint i = 0; i < pack->variants.len; i++)
    if (sm_variant_as_mechanic (pack->variants.at[i]) != NULL)
      warn_of_idle_results (&self, pack->variants.at[i]);
  return self.problems;
}
