/* The tree is first brought into a usual form: a name stands left of a comparison, and "less than
 * 3" becomes "at most 2". Then the commonest questions have sentences of their own, and all else is
 * read out operator by operator. A number that hangs only on the size of the party is worked out
 * for each size, as board games do. */
#include "sm-wording.h"

#include "sm-formula-private.h"
#include "sm-mechanic.h"
#include "sm-names.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

enum
{
  LISTED_HEROES = 6
};

typedef struct
{
  const Node *nodes;
  const SmEntry *owner;
} Tree;

static char *word_number (const Tree *tree, const Node *node);
static char *word_condition (const Tree *tree, const Node *node, gboolean is_negated);

/* Takes the arguments, of which the second may be NULL. */
static char *
fill (const char *id, char *first, char *second)
{
  g_autoptr (SmPhrase) phrase = sm_phrase_new (id, first, second, NULL);

  g_free (first);
  g_free (second);
  return sm_phrase_format (phrase);
}

static char *
spell (int number)
{
  return g_strdup (SM_NUMBER (number));
}

static gboolean
is_name (const Node *node, SmNameKind kind)
{
  return node->operation == NAME && node->name.kind == (int) kind;
}

static gboolean
is_truth (const Node *node)
{
  return node->operation >= OR && node->operation <= BELOW;
}

static gboolean
hangs_only_on_party (const Tree *tree, const Node *node)
{
  if (node->operation == NUMBER || node->operation == NAME)
    return node->operation == NUMBER || is_name (node, SM_NAME_HEROES);
  return hangs_only_on_party (tree, tree->nodes + node->left) &&
         (node->operation == NOT || node->operation == NEGATE ||
          hangs_only_on_party (tree, tree->nodes + node->right));
}

static int
read_party (const SmName *name, gconstpointer heroes)
{
  return *(const int *) heroes;
}

static int
value_for (const Tree *tree, const Node *node, int heroes)
{
  return sm_node_evaluate (tree->nodes, node, read_party, &heroes);
}

/* Whether each further hero adds the same @step. */
static gboolean
is_linear (const Tree *tree, const Node *node, int *step)
{
  gboolean is_so = hangs_only_on_party (tree, node);

  *step = is_so ? value_for (tree, node, 2) - value_for (tree, node, 1) : 0;
  for (int heroes = 3; is_so && heroes <= SM_MAX_HEROES; heroes++)
    is_so = value_for (tree, node, heroes) - value_for (tree, node, heroes - 1) == *step;
  return is_so;
}

static gboolean
is_constant (const Tree *tree, const Node *node)
{
  int step;

  return is_linear (tree, node, &step) && step == 0;
}

static char *
word_by_party (const Tree *tree, const Node *node)
{
  g_autoptr (GString) values = g_string_new (NULL);
  int step;

  if (is_linear (tree, node, &step) && step >= 0)
    {
      int rest = value_for (tree, node, 1) - step;

      return step == 0  ? spell (rest)
             : rest > 0 ? fill (N_("{more} plus {each} for each hero"), spell (rest), spell (step))
             : rest == 0 ? fill (N_("{each} for each hero"), spell (step), NULL)
             : step == 1 ? fill (N_("the number of heroes minus {less}"), spell (-rest), NULL)
                         : fill (N_("{less} less than {each} times the number of heroes"),
                                 spell (-rest), spell (step));
    }
  for (int heroes = 1; heroes <= LISTED_HEROES; heroes++)
    sm_text_append (values, heroes < LISTED_HEROES ? ", " : _(" or "),
                    SM_NUMBER (value_for (tree, node, heroes)));
  return fill (N_("{values} with 1 to {most} heroes"), g_strdup (values->str),
               spell (LISTED_HEROES));
}

static const SmEntry *
find_top (const Tree *tree)
{
  const SmEntry *top = tree->owner;

  while (top->parent != NULL)
    top = top->parent;
  return top;
}

static char *
word_subject (const Tree *tree, const SmName *name)
{
  const SmEntry *top = find_top (tree);
  const SmEntry *subject = name->subject;

  if (name->kind < SM_READ_SCORE)
    return g_strdup (subject == NULL         ? ""
                     : subject->name != NULL ? subject->name
                                             : _("the same section"));

  return g_strdup (name->kind < SM_READ_SUM
                       ? ""
                       : ((const SmEntry *) ((const SmMechanic *) top)->pools.at[name->index])->id);
}

static char *
word_name (const Tree *tree, const SmName *name)
{
  /* Translators: each is a number in a rule, as in "the round's number is at least 3". */
  static const char *const of_game[] = {
    [SM_NAME_COUNTER] = "{counter}",
    [SM_NAME_HEROES] = N_("the number of heroes"),
    [SM_NAME_STANDING] = N_("the number of standing heroes"),
    [SM_NAME_ENEMIES] = N_("the number of {enemy} in play"),
    [SM_NAME_ROUND] = N_("the round's number"),
    [SM_NAME_HEALTH] = N_("health"),
    [SM_NAME_FULL] = N_("full health"),
    [SM_NAME_HAS] = N_("the number of {item} carried"),
    [SM_NAME_STAGE] = N_("the stage of {condition}"),
    [SM_NAME_ROLL] = N_("a roll of {die}"),
    [SM_NAME_HEROES_AT] = N_("the number of standing heroes in {section}"),
    [SM_NAME_ENEMIES_AT] = N_("the number of enemies in {section}"),
    [SM_NAME_DISTANCE] = N_("the distance to the nearest hero"),
  };
  /* In the order of SmReading. */
  static const char *const of_check[] = {
    N_("your score"),
    N_("your modifier"),
    N_("the target"),
    N_("the total of “{pool}”"),
    N_("the highest of “{pool}”"),
    N_("the lowest of “{pool}”"),
    N_("the hits of “{pool}”"),
    N_("the number in “{pool}” that show “{mark}”"),
  };

  /* Beside a target, it could be taken for that one's. */
  if ((name->kind == SM_NAME_HEALTH || name->kind == SM_NAME_FULL) &&
      sm_shape_find_field (find_top (tree)->shape, "aim") != NULL)
    return g_strdup (name->kind == SM_NAME_HEALTH ? _("the user's health")
                                                  : _("the user's full health"));
  if (name->kind == SM_NAME_ENEMIES && name->subject == NULL)
    return g_strdup (_("the number of enemies"));
  if (name->kind == SM_NAME_STAGE &&
      name->subject ==
          sm_entry_find_ancestor (tree->owner, ((const SmEntry *) name->subject)->shape))
    return g_strdup (_("its stage"));
  return fill (
      name->kind < SM_READ_SCORE ? of_game[name->kind] : of_check[name->kind - SM_READ_SCORE],
      word_subject (tree, name), name->kind == SM_READ_MARK ? g_strdup (name->subject) : NULL);
}

static char *
bracket (char *words)
{
  return fill ("({words})", words, NULL);
}

/* In brackets unless it is a single word, or may be read straight on. */
static char *
word_operand (const Tree *tree, const Node *node, gboolean takes_sums)
{
  if (node->operation == NAME)
    return word_name (tree, &node->name);
  return is_constant (tree, node) ||
                 (takes_sums && !is_truth (node) && !hangs_only_on_party (tree, node))
             ? word_number (tree, node)
             : bracket (word_number (tree, node));
}

static char *
word_number (const Tree *tree, const Node *node)
{
  static const char *const wordings[] = {
    [ADD] = N_("{first} plus {second}"),
    [SUBTRACT] = N_("{first} minus {second}"),
    [MULTIPLY] = N_("{first} times {second}"),
    [DIVIDE] = N_("{first} divided by {second}"),
    [LESSER] = N_("the lower of {first} and {second}"),
    [GREATER] = N_("the higher of {first} and {second}"),
  };
  const Node *left = tree->nodes + node->left;
  const Node *right = tree->nodes + node->right;
  gboolean is_sum = node->operation == ADD || node->operation == SUBTRACT;

  if (hangs_only_on_party (tree, node))
    return word_by_party (tree, node);
  if (node->operation == NAME)
    return word_name (tree, &node->name);
  if (is_truth (node))
    return fill (N_("1 if {condition}, else 0"), word_condition (tree, node, FALSE), NULL);
  if (node->operation == NEGATE)
    return fill (N_("minus {number}"), word_operand (tree, left, FALSE), NULL);
  if (node->operation == DIVIDE && right->operation == NUMBER && right->number == 2)
    return fill (N_("half of {number}"), word_operand (tree, left, FALSE), NULL);
  return fill (wordings[node->operation], word_operand (tree, left, is_sum),
               word_operand (tree, right, node->operation == ADD));
}

/* "Is there any?" and its denial. NULL if that name has no sentence of its own. */
static char *
word_presence (const Tree *tree, const SmName *name, gboolean is_any)
{
  /* Translators: each follows "if" or "as soon as". */
  static const char *const wordings[][2] = {
    [SM_NAME_COUNTER] = { N_("{counter} is 0"), N_("{counter} is above 0") },
    [SM_NAME_STANDING] = { N_("no hero stands"), N_("a hero stands") },
    [SM_NAME_ENEMIES] = { N_("no {enemy} is in play"), N_("any {enemy} is in play") },
    [SM_NAME_HAS] = { N_("no {item} is carried"), N_("{item} is carried") },
    [SM_NAME_STAGE] = { N_("{condition} is not in effect"), N_("{condition} is in effect") },
    [SM_NAME_HEROES_AT] = { N_("no hero stands in {section}"), N_("a hero stands in {section}") },
    [SM_NAME_ENEMIES_AT] = { N_("no enemy is in {section}"), N_("an enemy is in {section}") },
    [SM_NAME_DISTANCE] = { N_("a hero is beside it"), N_("no hero is beside it") },
  };

  if (name->kind == SM_READ_MARK)
    return fill (is_any ? N_("“{pool}” shows “{mark}”") : N_("“{pool}” shows no “{mark}”"),
                 word_subject (tree, name), g_strdup (name->subject));
  if (name->kind == SM_NAME_ENEMIES && name->subject == NULL)
    return g_strdup (is_any ? _("an enemy is in play") : _("no enemy is in play"));
  return name->kind < (int) G_N_ELEMENTS (wordings) && wordings[name->kind][0] != NULL
             ? fill (wordings[name->kind][is_any], word_subject (tree, name), NULL)
             : NULL;
}

static char *
word_relation (Operation relation, char *left, char *right)
{
  /* Translators: each follows "if" or "as soon as". */
  static const char *const wordings[] = {
    [EQUAL] = N_("{first} is {second}"),
    [UNEQUAL] = N_("{first} is not {second}"),
    [AT_LEAST] = N_("{first} is at least {second}"),
    [AT_MOST] = N_("{first} is at most {second}"),
    [ABOVE] = N_("{first} is above {second}"),
    [BELOW] = N_("{first} is below {second}"),
  };

  return fill (wordings[relation], left, right);
}

static char *
word_bound (const Tree *tree, const Node *node, Operation relation, int bound)
{
  char *words = NULL;

  bound += relation == ABOVE ? 1 : relation == BELOW ? -1 : 0;
  relation = relation == ABOVE ? AT_LEAST : relation == BELOW ? AT_MOST : relation;
  if (node->operation == NAME && bound == (relation == AT_LEAST))
    words = word_presence (tree, &node->name, relation == AT_LEAST || relation == UNEQUAL);
  if (words == NULL && is_name (node, SM_NAME_DISTANCE) && relation == AT_MOST)
    words = fill (NP_("a hero is within {count} link", "a hero is within {count} links"),
                  spell (bound), NULL);
  if (words == NULL && is_name (node, SM_NAME_DISTANCE) && relation == AT_LEAST)
    words = fill (NP_("no hero is within {count} link", "no hero is within {count} links"),
                  spell (bound - 1), NULL);
  if (words == NULL && is_name (node, SM_NAME_DISTANCE) && relation == EQUAL)
    words = fill (
        NP_("the nearest hero is {count} link away", "the nearest hero is {count} links away"),
        spell (bound), NULL);
  return words != NULL ? words
                       : word_relation (relation, word_operand (tree, node, TRUE), spell (bound));
}

static char *
word_comparison (const Tree *tree, const Node *node, gboolean is_negated)
{
  static const Operation denied[] = { [EQUAL] = UNEQUAL, [UNEQUAL] = EQUAL, [AT_LEAST] = BELOW,
                                      [AT_MOST] = ABOVE, [ABOVE] = AT_MOST, [BELOW] = AT_LEAST };
  static const Operation turned[] = {
    [EQUAL] = EQUAL,      [UNEQUAL] = UNEQUAL, [AT_LEAST] = AT_MOST,
    [AT_MOST] = AT_LEAST, [ABOVE] = BELOW,     [BELOW] = ABOVE
  };
  Operation relation = is_negated ? denied[node->operation] : node->operation;
  const Node *left = tree->nodes + node->left;
  const Node *right = tree->nodes + node->right;

  if (is_constant (tree, left) || is_name (right, SM_NAME_HEALTH))
    {
      relation = turned[relation];
      left = right;
      right = tree->nodes + node->left;
    }
  if (is_name (left, SM_NAME_HEALTH) && is_name (right, SM_NAME_FULL) && relation != AT_MOST &&
      relation != ABOVE)
    return g_strdup (relation == EQUAL || relation == AT_LEAST ? _("health is full")
                                                               : _("health is not full"));
  if (is_constant (tree, right))
    return word_bound (tree, left, relation, value_for (tree, right, 1));
  return word_relation (relation, word_operand (tree, left, TRUE),
                        word_operand (tree, right, TRUE));
}

/* "And" binds more than "or", but a listener cannot tell. */
static char *
word_clause (const Tree *tree, const Node *whole, guint position, gboolean is_negated)
{
  const Node *node = tree->nodes + position;
  const Node *inner = node;
  char *words = word_condition (tree, node, is_negated);

  while (inner->operation == NOT)
    inner = tree->nodes + inner->left;
  return (inner->operation == AND || inner->operation == OR) &&
                 node->operation != whole->operation && *words != '\0'
             ? bracket (words)
             : words;
}

static char *
word_condition (const Tree *tree, const Node *node, gboolean is_negated)
{
  gboolean always_holds = hangs_only_on_party (tree, node);
  gboolean needs_both = (node->operation == AND) != is_negated;
  g_autofree char *left = NULL;
  g_autofree char *right = NULL;

  for (int heroes = 1; always_holds && heroes <= SM_MAX_HEROES; heroes++)
    always_holds = (value_for (tree, node, heroes) != 0) != is_negated;
  if (always_holds)
    return g_strdup ("");
  if (node->operation == NOT)
    return word_condition (tree, tree->nodes + node->left, !is_negated);
  if (!is_truth (node))
    return word_bound (tree, node, is_negated ? EQUAL : UNEQUAL, 0);
  if (node->operation != AND && node->operation != OR)
    return word_comparison (tree, node, is_negated);

  left = word_clause (tree, node, node->left, is_negated);
  right = word_clause (tree, node, node->right, is_negated);
  if (*left == '\0' || *right == '\0')
    return needs_both ? g_strconcat (left, right, NULL) : g_strdup ("");
  return g_strconcat (left, needs_both ? _(" and ") : _(" or "), right, NULL);
}

static const Node *
find_root (const SmFormula *formula)
{
  return formula->nodes + formula->n_nodes - 1;
}

char *
sm_word_number (const SmFormula *formula, gconstpointer owner)
{
  return word_number (&(Tree){ formula->nodes, owner }, find_root (formula));
}

char *
sm_word_loss (const SmFormula *formula, gconstpointer owner)
{
  const Node *root = find_root (formula);

  return root->operation == NEGATE
             ? word_number (&(Tree){ formula->nodes, owner }, formula->nodes + root->left)
             : NULL;
}

char *
sm_word_condition (const SmFormula *formula, gconstpointer owner)
{
  return word_condition (&(Tree){ formula->nodes, owner }, find_root (formula), FALSE);
}

char *
sm_word_new_value (const SmFormula *formula, gconstpointer owner, gconstpointer counter)
{
  const Node *root = find_root (formula);
  const Node *taken = formula->nodes + (root->operation == NEGATE ? root->left : root->right);

  if ((root->operation != SUBTRACT && root->operation != NEGATE) ||
      !is_name (taken, SM_NAME_COUNTER) || taken->name.subject != counter)
    return NULL;
  return root->operation == NEGATE
             ? spell (0)
             : word_number (&(Tree){ formula->nodes, owner }, formula->nodes + root->left);
}

char *
sm_word_guarded (const char *text, const SmFormula *guard, gconstpointer owner)
{
  g_autofree char *words = guard != NULL ? sm_word_condition (guard, owner) : NULL;

  /* Translators: a rule, and what must hold for it. */
  return words != NULL && *words != '\0' ? g_strdup_printf (_("%s (if %s)"), text, words)
                                         : g_strdup (text);
}
