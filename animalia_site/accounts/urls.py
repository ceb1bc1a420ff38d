from django.urls import path

from animalia_site.accounts.views import account, entering, people

urlpatterns = [
    path("", account.account, name="account"),
    path("password/", account.change_password, name="change-password"),
    path("tokens/revoke/", account.revoke_token, name="revoke-token"),
    path("login/", entering.sign_in, name="sign-in"),
    path("logout/", entering.sign_out, name="sign-out"),
    path("signup/", entering.sign_up, name="sign-up"),
    path("join/<key>/", entering.accept_invitation, name="accept-invitation"),
    path("owner/<key>/", entering.claim_site, name="claim-site"),
    path("reset/<int:pk>/<key>/", entering.reset_password, name="reset-password"),
    path("people/", people.everyone, name="people"),
    path("people/<int:pk>/", people.one_person, name="person"),
    path("people/signup/", people.switch_sign_up, name="switch-sign-up"),
    path("people/draft/", people.choose_draft_readers, name="choose-draft-readers"),
    path("invitations/<int:pk>/withdraw/", people.withdraw_invitation, name="withdraw-invitation"),
]
