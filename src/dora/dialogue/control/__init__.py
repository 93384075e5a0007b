"""Action control: from the policy's actions to those that are true and are said."""
