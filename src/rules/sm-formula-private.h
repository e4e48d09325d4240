/* The tree of a formula, for reading it and for putting it into words. */
#pragma once

#include "sm-formula.h"

typedef enum
{
  NUMBER,
  NAME,
  OR,
  AND,
  NOT,
  EQUAL,
  UNEQUAL,
  AT_LEAST,
  AT_MOST,
  ABOVE,
  BELOW,
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  NEGATE,
  LESSER,
  GREATER,
} Operation;

typedef struct
{
  Operation operation;
  int number;
  guint left, right; /* positions of earlier nodes */
  SmName name;
} Node;

/* The last node is the root. The text follows it. */
struct SmFormula
{
  guint n_nodes;
  Node nodes[];
};

int sm_node_evaluate (const Node *nodes, const Node *node, SmValueFunc read, gconstpointer data);
