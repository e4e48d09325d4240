#include "sm-addresses.h"
#include "sm-test.h"

static void
test_likeliest_first (void)
{
  static const struct
  {
    const char *text, *interface;
    gboolean is_point_to_point;
  } falling[] = {
    { "192.168.1.20", "wlp3s0", FALSE },   { "10.0.0.7", "wlan0", FALSE },
    { "192.168.0.2", "enp0s31f6", FALSE }, { "169.254.3.4", "eth0", FALSE },
    { "192.168.122.1", "virbr0", FALSE },  { "172.17.0.1", "docker0", FALSE },
    { "10.8.0.2", "tun0", TRUE },          { "100.64.0.9", "tailscale0", TRUE },
    { "127.0.0.1", "lo", FALSE },
  };
  int last = G_MAXINT;

  for (guint i = 0; i < G_N_ELEMENTS (falling); i++)
    {
      int likelihood =
          sm_address_rate (falling[i].text, falling[i].interface, falling[i].is_point_to_point);

      g_assert_cmpint (likelihood, <, last);
      last = likelihood;
    }
}

int
main (int argc, char **argv)
{
  sm_test_init (&argc, &argv);
  g_test_add_func ("/serve/addresses/likeliest-first", test_likeliest_first);
  return g_test_run ();
}
