<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="en">
  <id>{{ site.base_url }}</id>
  <title>{{ site.title }}</title>
  <subtitle>{{ site.description }}</subtitle>
  <author>
    <name>{{ site.title }}</name>
  </author>
  <updated>{{ updated }}T00:00:00Z</updated>
  <link href="{{ site.base_url }}"/>
  <link rel="self" href="{{ url }}"/>
  {% for heist in heists %}
    <entry>
      <id>{{ site.base_url }}{{ heist.home }}</id>
      <title>{{ heist.title }}</title>
      <link href="{{ site.base_url }}{{ heist.home }}"/>
      <updated>{{ heist.date }}T00:00:00Z</updated>
      <summary>{{ heist.summary }}</summary>
    </entry>
  {% endfor %}
</feed>
