/* Writes a short tune as a WAV file. Usage: make-sound FILE HERTZ… */
#include <glib.h>
#include <math.h>

enum
{
  RATE = 22050,
  NOTE_SAMPLES = RATE / 9,
  HEADER_BYTES = 36
};

static void
append_number (GString *wave, guint32 value, int bytes)
{
  for (int i = 0; i < bytes; i++)
    g_string_append_c (wave, (char) (value >> 8 * i));
}

static void
append_header (GString *wave, guint32 data_bytes)
{
  g_string_append (wave, "RIFF");
  append_number (wave, HEADER_BYTES + data_bytes, 4);
  g_string_append (wave, "WAVEfmt ");
  append_number (wave, 16, 4); /* the length of this chunk */
  append_number (wave, 1, 2);  /* PCM */
  append_number (wave, 1, 2);  /* channels */
  append_number (wave, RATE, 4);
  append_number (wave, RATE * 2, 4); /* bytes a second */
  append_number (wave, 2, 2);        /* bytes a sample */
  append_number (wave, 16, 2);       /* bits a sample */
  g_string_append (wave, "data");
  append_number (wave, data_bytes, 4);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) wave = g_string_new (NULL);

  append_header (wave, (guint32) (argc - 2) * NOTE_SAMPLES * 2);
  for (int note = 2; note < argc; note++)
    for (int i = 0; i < NOTE_SAMPLES; i++)
      {
        double phase = 2 * G_PI * g_ascii_strtod (argv[note], NULL) * i / RATE;

        /* The overtone keeps low notes audible on a laptop; the envelope keeps them from clicking.
         */
        double level = (sin (phase) + sin (3 * phase) / 3) * sqrt (sin (G_PI * i / NOTE_SAMPLES));

        append_number (wave, (guint32) (gint32) (level * G_MAXINT16 / 2), 2);
      }
  return g_file_set_contents (argv[1], wave->str, (gssize) wave->len, NULL) ? 0 : 1;
}
