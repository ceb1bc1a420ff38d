"""The addresses under /accounts/."""

from django.urls import path

from animalia_site.accounts import account_views, people_views

urlpatterns = [
    path("", account_views.account, name="account"),
    path("password/", account_views.change_password, name="change-password"),
    path("tokens/revoke/", account_views.revoke_token, name="revoke-token"),
    path("login/", account_views.sign_in, name="sign-in"),
    path("logout/", account_views.sign_out, name="sign-out"),
    path("signup/", account_views.sign_up, name="sign-up"),
    path("join/<key>/", account_views.accept_invitation, name="accept-invitation"),
    path("owner/<key>/", account_views.claim_site, name="claim-site"),
    path("reset/<int:pk>/<key>/", account_views.reset_password, name="reset-password"),
    path("people/", people_views.everyone, name="people"),
    path("people/<int:pk>/", people_views.one_person, name="person"),
    path("people/signup/", people_views.switch_sign_up, name="switch-sign-up"),
    path("people/draft/", people_views.choose_draft_readers, name="choose-draft-readers"),
    path(
        "invitations/<int:pk>/withdraw/",
        people_views.withdraw_invitation,
        name="withdraw-invitation",
    ),
]
