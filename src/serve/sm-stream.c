#include "sm-stream.h"

struct SmStream
{
  GIOStream *connection;
  SmPhoneQuery query;
  SmStreamFunc closed;
  gpointer data;

  GBytes *sending, *next;
  gsize n_sent;
  GSource *readable, *writable;
};

static void
drop_source (GSource *source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static GSource *
attach (GSource *source, GSourceFunc callback, SmStream *self)
{
  g_source_set_callback (source, callback, self, NULL);
  g_source_attach (source, NULL);
  return source;
}

/* A page has nothing more to say, so anything to read is the end of its connection. */
static gboolean
on_readable (GObject *input, gpointer data)
{
  SmStream *self = data;

  self->closed (self, self->data);
  return G_SOURCE_REMOVE;
}

static void flush (SmStream *self);

static gboolean
on_writable (GObject *output, gpointer self)
{
  flush (self);
  return G_SOURCE_REMOVE;
}

/* A broken connection is left for on_readable() to find. */
static void
flush (SmStream *self)
{
  GPollableOutputStream *output =
      G_POLLABLE_OUTPUT_STREAM (g_io_stream_get_output_stream (self->connection));

  g_clear_pointer (&self->writable, drop_source);
  while (self->sending != NULL)
    {
      g_autoptr (GError) error = NULL;
      gsize size;
      const char *bytes = g_bytes_get_data (self->sending, &size);
      gssize count = g_pollable_output_stream_write_nonblocking (output, bytes + self->n_sent,
                                                                 size - self->n_sent, NULL, &error);

      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
        self->writable = attach (g_pollable_output_stream_create_source (output, NULL),
                                 G_SOURCE_FUNC (on_writable), self);
      if (count < 0)
        return;
      self->n_sent += (gsize) count;
      if (self->n_sent < size)
        continue;
      g_bytes_unref (self->sending);
      self->sending = g_steal_pointer (&self->next);
      self->n_sent = 0;
    }
}

SmStream *
sm_stream_new (
    GIOStream *connection, const char *head, SmPhoneQuery query, SmStreamFunc closed, gpointer data)
{
  SmStream *self = g_new (SmStream, 1);

  *self =
      (SmStream){ connection, query, closed, data, .sending = g_bytes_new (head, strlen (head)) };
  self->readable =
      attach (g_pollable_input_stream_create_source (
                  G_POLLABLE_INPUT_STREAM (g_io_stream_get_input_stream (connection)), NULL),
              G_SOURCE_FUNC (on_readable), self);
  flush (self);
  return self;
}

void
sm_stream_free (SmStream *self)
{
  drop_source (self->readable);
  g_clear_pointer (&self->writable, drop_source);
  g_clear_pointer (&self->sending, g_bytes_unref);
  g_clear_pointer (&self->next, g_bytes_unref);
  g_io_stream_close (self->connection, NULL, NULL);
  g_object_unref (self->connection);
  g_free (self);
}

const SmPhoneQuery *
sm_stream_query (const SmStream *self)
{
  return &self->query;
}

void
sm_stream_send (SmStream *self, GBytes *message)
{
  g_clear_pointer (&self->next, g_bytes_unref);
  *(self->sending != NULL ? &self->next : &self->sending) = g_bytes_ref (message);
  flush (self);
}

void
sm_stream_beat (SmStream *self)
{
  static const char beat[] = "event: beat\ndata:\n\n";
  g_autoptr (GBytes) message = g_bytes_new_static (beat, sizeof beat - 1);

  if (self->sending == NULL)
    sm_stream_send (self, message);
}
