import type { Language } from "./language.js";

const FUNCTION = "[(arrow_function) (function_expression) (generator_function)]";
const REQUIRE = `(call_expression
  function: (identifier) @_require arguments: (arguments . (string) @source) (#eq? @_require "require"))`;

const SHARED = `
(class_declaration name: (_) @name) @class
(class name: (_) @name) @class
(variable_declarator name: (identifier) @name value: (class !name)) @class
(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(variable_declarator name: (identifier) @name value: ${FUNCTION}) @function
(export_statement (lexical_declaration (variable_declarator
  name: (identifier) @name value: (call_expression arguments: (arguments . ${FUNCTION}))) @function))
(method_definition name: [(property_identifier) (private_property_identifier)] @name) @method
(pair key: (property_identifier) @name value: ${FUNCTION}) @method
(assignment_expression
  left: (member_expression object: (_) @_object property: (_) @name) right: ${FUNCTION}
  (#not-match? @_object "[.]prototype$")) @function
(assignment_expression
  left: (member_expression
    object: (member_expression object: (_) @owner property: (_) @_prototype) property: (_) @name)
  right: ${FUNCTION} (#eq? @_prototype "prototype")) @method

(call_expression function: (identifier) @call)
(call_expression function: (member_expression object: (_) @receiver property: (_) @call))
(new_expression constructor: (identifier) @call)
(new_expression constructor: (member_expression object: (_) @receiver property: (_) @call))

(import_statement source: (string) @source)
(import_statement (import_clause (identifier) @alias) source: (string) @source)
(import_statement (import_clause (namespace_import (identifier) @alias)) source: (string) @source)
(import_statement
  (import_clause (named_imports (import_specifier name: (_) @member alias: (_)? @alias)))
  source: (string) @source)
(export_statement
  (export_clause (export_specifier name: (_) @member alias: (_)? @alias)) source: (string) @source)
(export_statement "*" @all source: (string) @source)
(call_expression function: (import) arguments: (arguments . (string) @source))
${REQUIRE}
(variable_declarator name: (identifier) @alias value: ${REQUIRE})
(variable_declarator
  name: (identifier) @alias value: (member_expression object: ${REQUIRE} property: (_) @member))
(variable_declarator
  name: (object_pattern [
    (shorthand_property_identifier_pattern) @member
    (pair_pattern key: (_) @member value: (identifier) @alias)])
  value: ${REQUIRE})
`;

const JSX = `
(jsx_opening_element name: (identifier) @call (#match? @call "^[A-Z]"))
(jsx_self_closing_element name: (identifier) @call (#match? @call "^[A-Z]"))
`;

const BASE =
  "[(identifier) @inherits (member_expression object: (_) @receiver property: (_) @inherits)]";

const TYPES = `
(abstract_class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(type_alias_declaration name: (_) @name) @class
(abstract_method_signature name: (property_identifier) @name) @method
(public_field_definition name: (_) @name value: ${FUNCTION}) @method
(extends_clause value: ${BASE})
(implements_clause [(type_identifier) @inherits (generic_type name: (type_identifier) @inherits)])
(extends_type_clause [(type_identifier) @inherits (generic_type name: (type_identifier) @inherits)])
`;

export const JAVASCRIPT: Language = {
  id: "javascript",
  extensions: [".js", ".jsx", ".mjs", ".cjs"],
  grammar: "tree-sitter-javascript.wasm",
  query: `${SHARED}${JSX}
(field_definition property: (_) @name value: ${FUNCTION}) @method
(class_heritage ${BASE})`,
};

export const TYPESCRIPT: Language = {
  id: "typescript",
  family: "javascript",
  extensions: [".ts", ".mts", ".cts"],
  grammar: "tree-sitter-typescript.wasm",
  query: SHARED + TYPES,
};

export const TSX: Language = {
  id: "tsx",
  family: "javascript",
  extensions: [".tsx"],
  grammar: "tree-sitter-tsx.wasm",
  query: SHARED + TYPES + JSX,
};
