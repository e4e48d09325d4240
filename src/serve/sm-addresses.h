/* This machine's addresses, by how likely a phone in the same room is to reach each. */
#pragma once

#include <glib.h>

typedef struct
{
  char *text;      /* "192.168.1.20" */
  char *interface; /* "wlan0" */
  int likelihood;
  gboolean is_loopback;
} SmAddress;

/* Of SmAddress, the likeliest first. Only IPv4, whose addresses can be typed. */
GPtrArray *sm_addresses_list (void);

/* Higher for a home network, and lower for a VPN, a container's bridge or loopback. */
int sm_address_rate (const char *text, const char *interface, gboolean is_point_to_point);
