from django.urls import URLPattern

of_a_role: list[URLPattern] = []
of_the_site: list[URLPattern] = []
