#include "sm-formula-private.h"

#include "sm-error.h"
#include "sm-phrase.h"
#include "sm-text.h"

#include <glib/gi18n.h>

/* From the loosest. */
typedef enum
{
  OR_LEVEL,
  AND_LEVEL,
  NOT_LEVEL,
  COMPARISON_LEVEL,
  SUM_LEVEL,
  PRODUCT_LEVEL,
  SIGN_LEVEL,
} Level;

/* A longer spelling comes before any that it begins with. */
static const struct
{
  const char *spelling;
  Level level;
  Operation operation;
} operators[] = {
  { "or", OR_LEVEL, OR },
  { "and", AND_LEVEL, AND },
  { "==", COMPARISON_LEVEL, EQUAL },
  { "=", COMPARISON_LEVEL, EQUAL },
  { "!=", COMPARISON_LEVEL, UNEQUAL },
  { "≠", COMPARISON_LEVEL, UNEQUAL },
  { ">=", COMPARISON_LEVEL, AT_LEAST },
  { "≥", COMPARISON_LEVEL, AT_LEAST },
  { "<=", COMPARISON_LEVEL, AT_MOST },
  { "≤", COMPARISON_LEVEL, AT_MOST },
  { ">", COMPARISON_LEVEL, ABOVE },
  { "<", COMPARISON_LEVEL, BELOW },
  { "+", SUM_LEVEL, ADD },
  { "-", SUM_LEVEL, SUBTRACT },
  { "*", PRODUCT_LEVEL, MULTIPLY },
  { "/", PRODUCT_LEVEL, DIVIDE },
};

/* What people write from habit, and what it is here. */
static const char *const habits[][2] = {
  { "&&", "and" }, { "&", "and" }, { "||", "or" }, { "|", "or" }, { "=>", ">=" },
  { "=<", "<=" },  { "<>", "!=" }, { "×", "*" },   { "÷", "/" },  { "!", "not" },
};

static const char *const keywords[] = { "or", "and", "not", "min", "max", NULL };

typedef struct
{
  const char *text;
  const char *at;
  SmNameFunc look_up;
  gpointer data;
  GArray *nodes;
  GError *error; /* the first slip, after which the rest is not read */
} Parser;

static guint fail (Parser *self, const char *place, const char *format, ...) G_GNUC_PRINTF (3, 4);

static guint
fail (Parser *self, const char *place, const char *format, ...)
{
  g_autofree char *remedy = NULL;
  va_list args;

  va_start (args, format);
  remedy = g_strdup_vprintf (format, args);
  va_end (args);
  if (self->error == NULL)
    sm_refuse (&self->error, _("At character %d of “%s”: %s"),
               (int) g_utf8_pointer_to_offset (self->text, place) + 1, self->text, remedy);
  self->at += strlen (self->at);
  return 0;
}

static guint
add (Parser *self, Node node)
{
  g_array_append_val (self->nodes, node);
  return self->nodes->len - 1;
}

static const char *
skip_spaces (Parser *self)
{
  while (g_unichar_isspace (g_utf8_get_char (self->at)))
    self->at = g_utf8_next_char (self->at);
  return self->at;
}

static gsize
measure_word (const char *start)
{
  const char *end = start;

  while (*end == '_' || g_unichar_isalnum (g_utf8_get_char (end)) ||
         g_unichar_ismark (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  return (gsize) (end - start);
}

/* Moves past @spelling if it comes next. */
static gboolean
take (Parser *self, const char *spelling)
{
  const char *at = skip_spaces (self);
  gsize length = strlen (spelling);

  if (*spelling == '-' && sm_unichar_is_minus (g_utf8_get_char (at)))
    length = (gsize) (g_utf8_next_char (at) - at);
  else if (g_ascii_strncasecmp (at, spelling, length) != 0 ||
           (g_ascii_isalpha (*spelling) && measure_word (at) != length))
    return FALSE;

  self->at += length;
  return TRUE;
}

static void
refuse_habit (Parser *self)
{
  const char *at = skip_spaces (self);

  for (guint i = 0; i < G_N_ELEMENTS (habits); i++)
    if (*at == *habits[i][0] && g_str_has_prefix (at, habits[i][0]) && !g_str_has_prefix (at, "!="))
      fail (self, at, _("Write “%s” for “%s”."), habits[i][1], habits[i][0]);
}

static void
expect (Parser *self, const char *spelling)
{
  if (!take (self, spelling))
    fail (self, self->at, _("“%s” is missing. Add it."), spelling);
}

static guint parse_level (Parser *self, Level level);

static guint
parse_number (Parser *self)
{
  const char *start = self->at;
  gint64 value = 0;

  for (; g_ascii_isdigit (*self->at); self->at++)
    value = MIN (value * 10 + (*self->at - '0'), SM_MAX_VALUE);
  if (*self->at == '.' && g_ascii_isdigit (self->at[1]))
    return fail (self, start,
                 _("Numbers are whole. Multiply first and then divide, as in 3 * heroes / 2."));
  if (g_ascii_tolower (*self->at) == 'd' && g_ascii_isdigit (self->at[1]))
    return fail (self, start, _("Add that die to the pack, and write roll(DIE)."));
  return add (self, (Node){ NUMBER, .number = (int) value });
}

static guint
parse_pair (Parser *self, Operation operation)
{
  Node node = { .operation = operation };

  expect (self, "(");
  node.left = parse_level (self, OR_LEVEL);
  expect (self, ",");
  node.right = parse_level (self, OR_LEVEL);
  expect (self, ")");
  return add (self, node);
}

/* What stands in brackets is an id, which may have hyphens, so it is not read as a formula. */
static char *
take_argument (Parser *self)
{
  g_autofree char *argument = NULL;

  if (!take (self, "("))
    return NULL;

  argument = g_strndup (self->at, strcspn (self->at, ")"));
  self->at += strlen (argument);
  expect (self, ")");
  return sm_text_trim (argument);
}

/* A name may have a second word after a dot. */
static gsize
measure_name (const char *start)
{
  gsize length = measure_word (start);

  return start[length] == '.' && measure_word (start + length + 1) > 0
             ? length + 1 + measure_word (start + length + 1)
             : length;
}

static guint
parse_name (Parser *self)
{
  const char *start = self->at;
  g_autofree char *typed = g_strndup (start, measure_name (start));
  g_autofree char *word = sm_text_fold (typed);
  g_autofree char *argument = NULL;
  g_autoptr (GError) error = NULL;
  Node node = { .operation = NAME };

  if (g_strv_contains (keywords, word))
    return fail (self, start,
                 _("A number or a name belongs here, not “%s”. Add one, or use brackets."), typed);

  self->at += strlen (typed);
  argument = take_argument (self);
  if (!self->look_up (word, argument, &node.name, self->data, &error))
    return fail (self, start, "%s", error->message);
  return add (self, node);
}

static guint
parse_operand (Parser *self)
{
  guint inner;

  if (take (self, "-"))
    return add (self, (Node){ NEGATE, .left = parse_operand (self) });
  if (take (self, "+"))
    return parse_operand (self);
  if (take (self, "min"))
    return parse_pair (self, LESSER);
  if (take (self, "max"))
    return parse_pair (self, GREATER);
  if (g_ascii_isdigit (*self->at))
    return parse_number (self);
  if (measure_word (self->at) > 0)
    return parse_name (self);

  refuse_habit (self);
  if (!take (self, "("))
    return fail (self, self->at, _("A number or a name is missing. Add one."));

  inner = parse_level (self, OR_LEVEL);
  expect (self, ")");
  return inner;
}

static gboolean
take_operator (Parser *self, Level level, Operation *operation)
{
  refuse_habit (self);
  for (guint i = 0; i < G_N_ELEMENTS (operators); i++)
    if (operators[i].level == level && take (self, operators[i].spelling))
      {
        *operation = operators[i].operation;
        return TRUE;
      }
  return FALSE;
}

static guint
parse_level (Parser *self, Level level)
{
  Node node = { 0 };

  if (level == SIGN_LEVEL)
    return parse_operand (self);
  if (level == NOT_LEVEL && take (self, "not"))
    return add (self, (Node){ NOT, .left = parse_level (self, level) });

  node.left = parse_level (self, level + 1);
  for (guint count = 0; take_operator (self, level, &node.operation); count++)
    {
      if (level == COMPARISON_LEVEL && count > 0)
        return fail (self, g_utf8_prev_char (self->at),
                     _("Comparisons do not chain. Join two of them with “and”."));

      node.right = parse_level (self, level + 1);
      node.left = add (self, node);
    }
  return node.left;
}

SmFormula *
sm_formula_parse (const char *text, SmNameFunc look_up, gpointer data, GError **error)
{
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
  Parser parser = { text, text, look_up, data, nodes, NULL };
  SmFormula *self;

  /* The limit also bounds how deep the parser recurses. */
  if (g_utf8_strlen (text, -1) > SM_MAX_FORMULA_LENGTH)
    {
      sm_refuse (error, _("The limit is %d characters for a formula. Shorten it."),
                 SM_MAX_FORMULA_LENGTH);
      return NULL;
    }

  parse_level (&parser, OR_LEVEL);
  if (*skip_spaces (&parser) != '\0')
    fail (
        &parser, parser.at, "%s",
        *parser.at == ')'
            ? _("This bracket closes nothing. Remove it.")
            : _("The formula should end here. Put an operator, such as + or “and”, before the rest."));
  if (parser.error != NULL)
    {
      g_propagate_error (error, parser.error);
      return NULL;
    }

  self = g_malloc (sizeof *self + nodes->len * sizeof (Node) + strlen (text) + 1);
  self->n_nodes = nodes->len;
  memcpy (self->nodes, nodes->data, nodes->len * sizeof (Node));
  memcpy (self->nodes + nodes->len, text, strlen (text) + 1);
  return self;
}

const char *
sm_formula_text (const SmFormula *self)
{
  return (const char *) (self->nodes + self->n_nodes);
}

gboolean
sm_formula_is_constant (const SmFormula *self)
{
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].operation == NAME)
      return FALSE;
  return TRUE;
}

gboolean
sm_formula_reads (const SmFormula *self, int kind)
{
  for (guint i = 0; i < self->n_nodes; i++)
    if (self->nodes[i].operation == NAME && self->nodes[i].name.kind == kind)
      return TRUE;
  return FALSE;
}

void
sm_formula_list_names (const SmFormula *self, GArray *names)
{
  for (const Node *node = self->nodes; node < self->nodes + self->n_nodes; node++)
    {
      gboolean is_new = node->operation == NAME;

      for (guint i = 0; is_new && i < names->len; i++)
        {
          const SmName *known = &g_array_index (names, SmName, i);

          is_new = known->kind != node->name.kind || known->subject != node->name.subject ||
                   known->index != node->name.index;
        }
      if (is_new)
        g_array_append_val (names, node->name);
    }
}

static gint64
combine (Operation operation, gint64 a, gint64 b)
{
  switch (operation)
    {
    case EQUAL:
      return a == b;
    case UNEQUAL:
      return a != b;
    case AT_LEAST:
      return a >= b;
    case AT_MOST:
      return a <= b;
    case ABOVE:
      return a > b;
    case BELOW:
      return a < b;
    case ADD:
      return a + b;
    case SUBTRACT:
      return a - b;
    case MULTIPLY:
      return a * b;
    case DIVIDE:
      return b == 0 ? 0 : a / b - (a % b != 0 && (a < 0) != (b < 0));
    case LESSER:
      return MIN (a, b);
    case GREATER:
      return MAX (a, b);
    default:
      return b != 0; /* "and" or "or", which the left side has not decided */
    }
}

int
sm_node_evaluate (const Node *nodes, const Node *node, SmValueFunc read, gconstpointer data)
{
  gint64 value;

  if (node->operation == NUMBER)
    return node->number;
  if (node->operation == NAME)
    return read (&node->name, data);

  value = sm_node_evaluate (nodes, nodes + node->left, read, data);
  if (node->operation == NOT || node->operation == NEGATE)
    return node->operation == NOT ? value == 0 : (int) -value;
  if (node->operation == (value != 0 ? OR : AND))
    return value != 0;

  value =
      combine (node->operation, value, sm_node_evaluate (nodes, nodes + node->right, read, data));
  return (int) CLAMP (value, -SM_MAX_VALUE, SM_MAX_VALUE);
}

int
sm_formula_evaluate (const SmFormula *self, SmValueFunc read, gconstpointer data)
{
  return sm_node_evaluate (self->nodes, self->nodes + self->n_nodes - 1, read, data);
}

static SmClause
make_clause (const SmFormula *formula, guint node, gboolean is_negated)
{
  return formula->nodes[node].operation == NOT
             ? make_clause (formula, formula->nodes[node].left, !is_negated)
             : (SmClause){ formula, node, is_negated };
}

SmClause
sm_formula_to_clause (const SmFormula *self)
{
  return make_clause (self, self->n_nodes - 1, FALSE);
}

SmJoin
sm_clause_split (SmClause self, SmClause parts[2])
{
  const Node *node = &self.formula->nodes[self.node];

  if (node->operation != AND && node->operation != OR)
    return SM_JOIN_NONE;
  parts[0] = make_clause (self.formula, node->left, self.is_negated);
  parts[1] = make_clause (self.formula, node->right, self.is_negated);
  return (node->operation == AND) != self.is_negated ? SM_JOIN_BOTH : SM_JOIN_EITHER;
}

double
sm_clause_measure (SmClause self, SmValueFunc read, gconstpointer data)
{
  const Node *nodes = self.formula->nodes;
  const Node *node = &nodes[self.node];
  gboolean compares = node->operation >= EQUAL && node->operation <= BELOW;
  Operation operation = compares ? node->operation : UNEQUAL;
  gint64 left = sm_node_evaluate (nodes, compares ? nodes + node->left : node, read, data);
  gint64 right = compares ? sm_node_evaluate (nodes, nodes + node->right, read, data) : 0;

  if ((combine (operation, left, right) != 0) != self.is_negated)
    return 0;
  /* One more, unless equality is what is wanted. */
  return (double) (ABS (left - right) + ((combine (operation, 0, 0) != 0) == self.is_negated));
}

gboolean
sm_formula_can_spell (const char *word)
{
  return measure_word (word) == strlen (word) && !g_ascii_isdigit (*word) &&
         sm_text_find (word, keywords) < 0;
}

char *
sm_template_fill (const SmTemplate *self, SmValueFunc read, gconstpointer data)
{
  const SmFormula *const *formula = self->formulas;
  GString *text = g_string_new (NULL);

  for (const char *p = self->text; *p != '\0'; p++)
    if (*p == '{')
      {
        g_string_append (text, SM_NUMBER (sm_formula_evaluate (*formula++, read, data)));
        p = strchr (p, '}');
      }
    else
      g_string_append_c (text, *p);
  return g_string_free (text, FALSE);
}
