/* Every key of the window: what it does, where, and what it is called. The shortcuts, their list
 * and the hints on buttons all come from here. */
#pragma once

#include "sm-pack.h"

typedef enum
{
  SM_KEY_HEADING,     /* no key, but the title of those that follow */
  SM_KEY_BY_CONTEXT,  /* has no one action, so it is only listed */
  SM_KEY_ACCELERATOR, /* works everywhere, while typing too */
  SM_KEY_IN_DESIGN,
  /* The rest are bare characters, which a pack's own letters come before. */
  SM_KEY_IN_PLAY,     /* shows only there, so the key turns to that page */
  SM_KEY_ON_ANY_PAGE, /* of the game */
  SM_KEY_ALWAYS,      /* even while the game waits for an answer */
} SmKeyScope;

typedef struct
{
  SmKeyScope scope;
  const char *keys;    /* as GTK spells them, with spaces between. Those after a | are not listed */
  const char *meaning; /* untranslated */
  const char *action;  /* a detailed name */
} SmKey;

/* It ends with one that has no meaning. */
extern const SmKey sm_keys[];

const SmKey *sm_keys_find (const char *action);

/* The attribute that has the capital @letter, or NULL. */
const SmAttribute *sm_pack_find_attribute_by_key (const SmPack *pack, gunichar letter);

/* What the cap of a letter's or a function key's @action says. NULL if the @pack has taken it. */
char *sm_keys_name (const char *action, const SmPack *pack);
