from django.urls import path

from animalia_site.accounts import views

urlpatterns = [
    path("login/", views.SignIn.as_view(), name="sign-in"),
    path("logout/", views.sign_out, name="sign-out"),
    path("owner/<key>/", views.claim_site, name="claim-site"),
]
