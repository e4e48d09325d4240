/* What a designer should know about a variant, worked out from its odds and from no method's name.
 */
#pragma once

#include "sm-demands.h"
#include "sm-survey.h"

/* Sentences, a line each; empty if nothing stands out. @profession may be NULL, for all. */
char *sm_findings_describe (SmPack *pack, const SmVariant *variant, const SmProfession *profession);

/* The figures in sentences, and then the findings. Fills in @asked. */
char *sm_variant_review (SmPack *pack,
                         const SmVariant *variant,
                         const SmProfession *profession,
                         const SmSummary *summary,
                         SmAsked *asked);
