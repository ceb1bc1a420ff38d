from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("cards", "0006_follows_and_also_reverts")]

    # Every wording without a reading now waits in the queue, so none needs a mark.
    operations = [migrations.DeleteModel(name="StaleWording")]
