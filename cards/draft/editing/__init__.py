"""The one way to change the draft: describe a `Batch`, then `preview` or `apply` it."""
