"""What all API routes share: authentication, errors, caching and the OpenAPI schema."""
