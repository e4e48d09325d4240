/* Prints pack.xsd, which gives XML editors completion, from the shapes that the reader walks. */

#include "sm-pack.h"

#include <stdio.h>

#define HEAD                                                                                       \
  "<?xml version='1.0' encoding='UTF-8'?>\n"                                                       \
  "<!-- For completion in XML editors. 'shipmate-cli check' is the validator. Give <pack>:\n"      \
  "       xmlns:xsi='http://www.w3.org/2001/XMLSchema-instance'\n"                                 \
  "       xsi:noNamespaceSchemaLocation='PATH/pack.xsd' -->\n"                                     \
  "<xs:schema xmlns:xs='http://www.w3.org/2001/XMLSchema'>\n"                                      \
  "<xs:element name='pack' type='pack'/>\n"                                                        \
  "<xs:complexType name='translation' mixed='true'>\n"                                             \
  "  <xs:anyAttribute namespace='http://www.w3.org/XML/1998/namespace' processContents='skip'/>\n" \
  "</xs:complexType>"

static void
print_note (const char *label)
{
  g_autofree char *note = g_markup_printf_escaped (
      "<xs:annotation><xs:documentation>%s</xs:documentation></xs:annotation>", label);

  (void) fputs (note, stdout);
}

/* An editor offers the @keywords. The reader takes any letter case, so other words pass too. */
static void
print_keywords (const char *const *keywords)
{
  printf ("<xs:simpleType><xs:union memberTypes='xs:NMTOKEN'>"
          "<xs:simpleType><xs:restriction base='xs:token'>");
  for (guint i = 0; keywords[i] != NULL; i++)
    printf ("<xs:enumeration value='%s'/>", keywords[i]);
  printf ("</xs:restriction></xs:simpleType></xs:union></xs:simpleType>");
}

static void
print_attribute (const SmField *field)
{
  /* A list of numbers is left out where the pack has nothing for it to count. */
  printf ("  <xs:attribute name='%s'%s>", field->name,
          field->required && field->type != SM_FIELD_NUMBERS ? " use='required'" : "");
  print_note (field->label != NULL ? field->label : field->name);
  if (field->type == SM_FIELD_FLAG)
    print_keywords ((const char *const[]){ "true", "false", NULL });
  else if (field->type == SM_FIELD_KEYWORD)
    print_keywords (field->keywords);
  else if (field->type == SM_FIELD_NUMBER)
    printf ("<xs:simpleType><xs:restriction base='xs:token'>"
            "<xs:pattern value='[+−\\p{Pd}]?[0-9]+'/></xs:restriction></xs:simpleType>");
  puts ("</xs:attribute>");
}

/* Adds the shapes of its children to @shapes, unless they are there. */
static void
print_type (const SmShape *shape, GPtrArray *shapes)
{
  g_autoptr (GPtrArray) children = sm_shape_list_children (shape);

  printf ("<xs:complexType name='%s'>", shape->element);
  print_note (shape->label);
  puts ("\n  <xs:choice minOccurs='0' maxOccurs='unbounded'>");
  if (shape->named)
    puts ("    <xs:element name='name' type='translation'/>");
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type == SM_FIELD_TEXT)
      printf ("    <xs:element name='%s' type='translation'/>\n", field->name);
  for (guint i = 0; i < children->len; i++)
    {
      const SmShape *child = children->pdata[i];

      printf ("    <xs:element name='%s' type='%s'/>\n", child->element, child->element);
      if (!g_ptr_array_find (shapes, child, NULL))
        g_ptr_array_add (shapes, (gpointer) child);
    }
  puts ("  </xs:choice>");

  if (shape->named)
    puts ("  <xs:attribute name='id'/>\n  <xs:attribute name='name'/>");
  for (const SmField *field = shape->fields; field->name != NULL; field++)
    if (field->type != SM_FIELD_CHILDREN)
      print_attribute (field);
  puts ("</xs:complexType>");
}

int
main (void)
{
  g_autoptr (GPtrArray) shapes = g_ptr_array_new ();

  g_ptr_array_add (shapes, (gpointer) &sm_pack_shape);
  puts (HEAD);
  for (guint i = 0; i < shapes->len; i++)
    print_type (shapes->pdata[i], shapes);
  return puts ("</xs:schema>") < 0;
}
