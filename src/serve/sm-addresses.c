#include "sm-addresses.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

int
sm_address_rate (const char *text, const char *interface, gboolean is_point_to_point)
{
  static const struct
  {
    const char *pattern;
    gboolean is_of_interface;
    int worth;
  } signs[] = {
    { "^wl", TRUE, 30 },
    { "^(en|eth)", TRUE, 20 },
    { "^(tun|tap|wg|ppp|zt|tailscale|docker|podman|br-|veth|virbr|vbox|vmnet|lx[cd]|cni)", TRUE,
      -40 },
    { "^192\\.168\\.", FALSE, 15 },
    { "^(10\\.|172\\.(1[6-9]|2[0-9]|3[01])\\.)", FALSE, 12 },
    { "^169\\.254\\.", FALSE, -25 },
    { "^127\\.", FALSE, -100 },
  };
  int likelihood = is_point_to_point ? -30 : 0;

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_regex_match_simple (signs[i].pattern, signs[i].is_of_interface ? interface : text,
                              G_REGEX_RAW, 0))
      likelihood += signs[i].worth;
  return likelihood;
}

static void
address_free (gpointer data)
{
  SmAddress *self = data;

  g_free (self->text);
  g_free (self->interface);
  g_free (self);
}

static int
likeliest_first (gconstpointer a, gconstpointer b)
{
  return (*(const SmAddress *const *) b)->likelihood - (*(const SmAddress *const *) a)->likelihood;
}

GPtrArray *
sm_addresses_list (void)
{
  GPtrArray *addresses = g_ptr_array_new_with_free_func (address_free);
  struct ifaddrs *all = NULL;

  if (getifaddrs (&all) != 0)
    return addresses;
  for (const struct ifaddrs *one = all; one != NULL; one = one->ifa_next)
    {
      char text[INET_ADDRSTRLEN];

      if (one->ifa_addr == NULL || one->ifa_addr->sa_family != AF_INET ||
          (one->ifa_flags & IFF_RUNNING) == 0)
        continue;
      inet_ntop (AF_INET, &((const struct sockaddr_in *) one->ifa_addr)->sin_addr, text,
                 sizeof text);
      g_ptr_array_add (
          addresses,
          g_memdup2 (&(SmAddress){ g_strdup (text), g_utf8_make_valid (one->ifa_name, -1),
                                   sm_address_rate (text, one->ifa_name,
                                                    (one->ifa_flags & IFF_POINTOPOINT) != 0),
                                   (one->ifa_flags & IFF_LOOPBACK) != 0 },
                     sizeof (SmAddress)));
    }
  freeifaddrs (all);
  g_ptr_array_sort (addresses, likeliest_first);
  return addresses;
}
