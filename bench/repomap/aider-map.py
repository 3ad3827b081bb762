"""Prints Aider's repo map of the current folder for a query. It calls no model."""

import os
import re
import subprocess
import sys

from aider.io import InputOutput
from aider.repomap import RepoMap


class EstimatedTokens:
    """Stands in for the model, whose tokenizer Aider would download. That favours Aider."""

    def token_count(self, text):
        return len(text) // 4


files = subprocess.check_output(["git", "ls-files"], text=True).splitlines()
repo_map = RepoMap(map_tokens=3000, root=os.getcwd(), main_model=EstimatedTokens(), io=InputOutput(pretty=False, fancy_input=False))
text = repo_map.get_repo_map(
    [], [os.path.abspath(file) for file in files], mentioned_idents=set(re.split(r"\W+", sys.argv[1]))
)
if not text:
    sys.exit("Aider gave no map.")
print(text)
