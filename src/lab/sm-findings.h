/* What a designer should know about a variant, worked out from its odds and from no method's name.
 */
#pragma once

#include "sm-pack.h"

/* Sentences, a line each; empty if nothing stands out. */
char *sm_findings_describe (SmPack *pack, const SmVariant *variant);
