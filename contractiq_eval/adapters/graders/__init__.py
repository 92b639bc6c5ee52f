"""Third-party graders as gates. None of their packages is imported until the user's own code has done so."""
