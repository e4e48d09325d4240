#include "sm-deck-plan.h"

#include "sm-bearings.h"
#include "sm-input.h"
#include "sm-widgets.h"

#include <glib/gi18n.h>

/* The plan may move under the second half of a double click. */
#define DOUBLE_CLICK (400 * G_TIME_SPAN_MILLISECOND)

struct _SmDeckPlan
{
  SmPlanView parent_instance;
  SmSession *session; /* unowned: it outlives the window */
  int marked;
  int explored,
      before; /* the numbers of the section that the arrows have reached, and of the last; or 0 */
  SmPoint direction; /* that led there */
  gint64 pressed_at;
};

static guint told_signal;

G_DEFINE_FINAL_TYPE (SmDeckPlan, sm_deck_plan, SM_TYPE_PLAN_VIEW)

static const SmPlan *
get_plan (SmDeckPlan *self)
{
  return sm_plan_view_get_plan (SM_PLAN_VIEW (self));
}

static const SmSection *
find_section (SmDeckPlan *self, int number)
{
  return sm_state_map (sm_session_get_state (self->session))->sections.at[number - 1];
}

static int
find_home (SmDeckPlan *self)
{
  const SmHero *hero = sm_session_get_hero (self->session);

  return hero != NULL ? sm_section_number (hero->actor.at) : 1;
}

static void
point_at (SmDeckPlan *self, int outlined, int followed)
{
  const SmPlanSection *section = sm_plan_find_section (get_plan (self), outlined);

  sm_plan_view_set_cursor (SM_PLAN_VIEW (self), section != NULL ? section->box : (SmBox){ 0 });
  sm_plan_view_follow (SM_PLAN_VIEW (self), sm_plan_find_section (get_plan (self), followed)->box);
}

static void
tell (SmDeckPlan *self, const char *text)
{
  sm_plan_view_tell (SM_PLAN_VIEW (self), text, TRUE);
  g_signal_emit (self, told_signal, 0, text);
}

static void
explore (SmDeckPlan *self, int number, const char *lead, const char *close)
{
  g_autofree char *place =
      sm_describe_place (sm_session_get_state (self->session), find_section (self, number),
                         sm_session_get_hero (self->session), FALSE);
  g_autofree char *text = g_strjoin (" ", lead, place, close, NULL);

  self->explored = number;
  point_at (self, number, number);
  tell (self, g_strstrip (text));
}

/* Follows the @nth link that leads from @from in the direction of the last arrow. */
static void
cross (SmDeckPlan *self, int from, const GArray *neighbours, guint nth)
{
  const SmState *state = sm_session_get_state (self->session);
  int to = g_array_index (neighbours, int, nth);
  const SmLink *link =
      sm_map_find_link (sm_state_map (state), find_section (self, from), find_section (self, to));
  g_autofree char *terms = sm_describe_link (state, link, sm_session_get_hero (self->session));
  g_autofree char *lead = g_strdup_printf (*terms != '\0' ? _("Link: %s.") : "%s", terms);
  g_autofree char *others = neighbours->len > 1
                                ? g_strdup_printf (_("%u of %u this way; Space gives the next."),
                                                   nth + 1, neighbours->len)
                                : NULL;

  self->before = from;
  explore (self, to, lead, others);
}

static guint
find_position (const GArray *numbers, int number)
{
  guint position = 0;

  while (position < numbers->len && g_array_index (numbers, int, position) != number)
    position++;
  return position;
}

static void
go (SmDeckPlan *self, SmPoint direction)
{
  g_autoptr (GArray) neighbours =
      sm_plan_list_neighbours (get_plan (self), self->explored, direction);
  g_autofree char *ways = sm_describe_place (sm_session_get_state (self->session),
                                             find_section (self, self->explored), NULL, TRUE);
  g_autofree char *refusal = g_strjoin (" ", _("No link that way."), ways, NULL);

  if (neighbours->len == 0)
    {
      tell (self, refusal);
      return;
    }

  /* The way back is the way that it came. */
  self->direction = direction;
  cross (self, self->explored, neighbours,
         find_position (neighbours, self->before) % neighbours->len);
}

static void
go_aside (SmDeckPlan *self)
{
  g_autoptr (GArray) neighbours =
      self->before != 0 ? sm_plan_list_neighbours (get_plan (self), self->before, self->direction)
                        : NULL;

  if (neighbours != NULL && neighbours->len > 0)
    cross (self, self->before, neighbours,
           (find_position (neighbours, self->explored) + 1) % neighbours->len);
}

static gboolean
sm_deck_plan_press_key (SmPlanView *view, guint keyval, GdkModifierType modifiers)
{
  SmDeckPlan *self = SM_DECK_PLAN (view);
  SmPoint direction = sm_key_direction (keyval);

  if (modifiers != 0 || self->explored == 0)
    return FALSE;
  if (direction.x != 0 || direction.y != 0)
    go (self, direction);
  else if (keyval == GDK_KEY_space)
    go_aside (self);
  else if (keyval == GDK_KEY_Home)
    explore (self, find_home (self), "", NULL);
  else if (sm_key_is_enter (keyval))
    sm_input_section (self->session, self->explored);
  else
    return FALSE;
  return TRUE;
}

static void
sm_deck_plan_press (SmPlanView *view, SmPoint point)
{
  SmDeckPlan *self = SM_DECK_PLAN (view);
  const SmFigure *figure = sm_plan_find_figure_at (get_plan (self), point);
  const SmPlanSection *section = sm_plan_find_section_at (get_plan (self), point);

  if (g_get_monotonic_time () - self->pressed_at < DOUBLE_CLICK)
    return;
  if (figure != NULL)
    sm_input_figure (self->session, (int) figure->actor);
  else if (section != NULL)
    sm_input_section (self->session, section->number);
  self->pressed_at = g_get_monotonic_time ();
}

static gboolean
sm_deck_plan_grabs (SmPlanView *view, SmPoint point)
{
  return sm_plan_find_figure_at (sm_plan_view_get_plan (view), point) != NULL;
}

static void
sm_deck_plan_carry (SmPlanView *view, SmPoint from, SmPoint to, gboolean is_dropped)
{
  const SmPlan *plan = sm_plan_view_get_plan (view);
  const SmFigure *figure = sm_plan_find_figure_at (plan, from);
  const SmPlanSection *section = sm_plan_find_section_at (plan, to);

  sm_plan_view_set_cursor (view, section != NULL && !is_dropped ? section->box : (SmBox){ 0 });
  if (is_dropped && figure != NULL && section != NULL &&
      section != sm_plan_find_section_at (plan, from))
    sm_input_put (SM_DECK_PLAN (view)->session, figure->actor, section->number);
}

static void
on_focus_entered (SmDeckPlan *self)
{
  self->before = 0;
  if (get_plan (self) != NULL && self->explored == 0)
    explore (self, find_home (self), _("The plan."), _("The arrows explore it."));
}

static void
on_focus_left (SmDeckPlan *self)
{
  self->explored = 0;
  sm_widget_name (self, _("The plan."));
  if (get_plan (self) != NULL)
    point_at (self, self->marked, find_home (self));
}

static void
sm_deck_plan_class_init (SmDeckPlanClass *klass)
{
  SmPlanViewClass *view_class = SM_PLAN_VIEW_CLASS (klass);

  view_class->press = sm_deck_plan_press;
  view_class->grabs = sm_deck_plan_grabs;
  view_class->carry = sm_deck_plan_carry;
  view_class->press_key = sm_deck_plan_press_key;
  told_signal = g_signal_new ("told", SM_TYPE_DECK_PLAN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sm_deck_plan_init (SmDeckPlan *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_entered), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  sm_widget_name (self, _("The plan."));
}

void
sm_deck_plan_show (SmDeckPlan *self, SmSession *session, int marked)
{
  SmPlan *plan = sm_view_plan (sm_session_get_state (session), sm_session_get_hero (session));

  self->session = session;
  self->marked = marked;
  sm_plan_view_set_plan (SM_PLAN_VIEW (self), plan);
  if (plan == NULL)
    return;

  /* An undo may have hidden them again. */
  if (sm_plan_find_section (plan, self->before) == NULL)
    self->before = 0;
  if (self->explored != 0 && sm_plan_find_section (plan, self->explored) == NULL)
    self->explored = find_home (self);
  point_at (self, self->explored != 0 ? self->explored : marked,
            self->explored != 0 ? self->explored : find_home (self));
}
