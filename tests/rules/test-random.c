#include "sm-test.h"

/* The first round of pcg32-demo, which seeds with 42 on stream 54. */
static void
test_published_output (void)
{
  static const guint32 expected[] = { 0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                      0x83d2f293, 0xbfa4784b, 0xcbed606e };
  SmRandom random;

  sm_random_init (&random, 42);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmphex (sm_random_next (&random), ==, expected[i]);
}

/* At three quarters of the range, a plain remainder favours the lowest third, and a plain
 * multiplication every third number. */
static void
test_unbiased (void)
{
  const guint32 bound = 3U << 30;
  int low = 0;
  int multiples = 0;
  SmRandom random;

  sm_random_init (&random, 1);
  for (int i = 0; i < 30000; i++)
    {
      guint32 value = sm_random_below (&random, bound);

      g_assert_cmpuint (value, <, bound);
      low += value < bound / 3;
      multiples += value % 3 == 0;
    }
  g_assert_cmpint (ABS (low - 10000), <, 400);
  g_assert_cmpint (ABS (multiples - 10000), <, 400);
  g_assert_cmpuint (sm_random_below (&random, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/rules/random/published-output", test_published_output);
  g_test_add_func ("/rules/random/unbiased", test_unbiased);
  return g_test_run ();
}
