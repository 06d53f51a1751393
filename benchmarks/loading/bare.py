"""A Django view that does nothing, served as ours are but with no middleware. Prints its port."""

import socket

import uvicorn
from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.urls import path

urlpatterns = [path("", lambda request: HttpResponse("ok", headers={"Content-Length": "2"}))]

if __name__ == "__main__":
    settings.configure(ROOT_URLCONF=__name__, ALLOWED_HOSTS=["localhost"])
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    app = WSGIMiddleware(get_wsgi_application(), workers=8)
    uvicorn.Server(uvicorn.Config(app, log_level="error", lifespan="off")).run([listener])
