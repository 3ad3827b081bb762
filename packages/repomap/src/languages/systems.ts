import type { Language } from "./language.js";

const GO_TYPE = (capture: string): string =>
  `[(type_identifier) ${capture} (generic_type type: (type_identifier) ${capture})]`;
const GO_BASE =
  "[(type_identifier) @inherits (qualified_type package: (_) @receiver name: (_) @inherits)]";

export const GO: Language = {
  id: "go",
  extensions: [".go"],
  grammar: "tree-sitter-go.wasm",
  query: `
(type_spec name: (_) @name) @class
(function_declaration name: (_) @name) @function
(method_declaration
  receiver: (parameter_list (parameter_declaration name: (_)? @self
    type: [${GO_TYPE("@owner")} (pointer_type ${GO_TYPE("@owner")})]))
  name: (_) @name) @method
(field_declaration !name type: ${GO_BASE})
(interface_type (type_elem ${GO_BASE}))
(call_expression function: (identifier) @call)
(call_expression function: (selector_expression operand: (_) @receiver field: (_) @call))
(composite_literal
  type: [(type_identifier) @call (qualified_type package: (_) @receiver name: (_) @call)])
(import_spec !name path: (_) @source @alias)
(import_spec name: (package_identifier) @alias path: (_) @source)
(import_spec name: (blank_identifier) path: (_) @source)
(import_spec name: (dot) @all path: (_) @source)
`,
};

const RUST_TYPE = (capture: string): string => `[
  (type_identifier) ${capture}
  (generic_type type: (type_identifier) ${capture})
  (scoped_type_identifier name: (_) ${capture})]`;
const RUST_CALLEE = `[
  (identifier) @call
  (field_expression value: (_) @receiver field: (field_identifier) @call)
  (scoped_identifier path: (_) @receiver name: (_) @call)]`;

export const RUST: Language = {
  id: "rust",
  extensions: [".rs"],
  grammar: "tree-sitter-rust.wasm",
  query: `
(struct_item name: (_) @name) @class
(enum_item name: (_) @name) @class
(union_item name: (_) @name) @class
(trait_item name: (_) @name) @class
(type_item name: (_) @name) @class
(function_item name: (_) @name) @function
(function_signature_item name: (_) @name) @function
(macro_definition name: (_) @name) @function
(impl_item type: ${RUST_TYPE("@name")}) @scope
(impl_item trait: ${RUST_TYPE("@inherits")})
(trait_item bounds: (trait_bounds ${RUST_TYPE("@inherits")}))
(call_expression function: ${RUST_CALLEE})
(generic_function function: ${RUST_CALLEE})
(struct_expression name: (type_identifier) @call)
(macro_invocation macro: (identifier) @call)
(token_tree (identifier) @call . (token_tree . "("))
(mod_item name: (_) @source @alias !body)
(use_declaration argument: (scoped_identifier path: (_) @source name: (_) @member))
(use_declaration
  argument: (use_as_clause path: (scoped_identifier path: (_) @source name: (_) @member) alias: (_) @alias))
(use_declaration argument: (use_wildcard (_) @source) @all)
(scoped_use_list path: (_) @source list: (use_list [
  (identifier) @member
  (use_as_clause path: (identifier) @member alias: (_) @alias)]))
(scoped_use_list path: (_) @source @alias list: (use_list (self)))
`,
};

const C_DECLARATOR = `(function_declarator declarator: [
  (identifier) @name
  (field_identifier) @name
  (destructor_name) @name
  (operator_name) @name
  (qualified_identifier
    scope: [(namespace_identifier) @owner (template_type name: (_) @owner)]
    name: [(identifier) (destructor_name) (operator_name)] @name)
  (qualified_identifier name: (qualified_identifier scope: (_) @owner name: (identifier) @name))])`;

/** The C++ grammar also reads C, which has no grammar of its own in the package. */
export const C_AND_CPP: Language = {
  id: "cpp",
  extensions: [".c", ".h", ".cc", ".cpp", ".cxx", ".hh", ".hpp", ".hxx"],
  grammar: "tree-sitter-cpp.wasm",
  query: `
(class_specifier name: (type_identifier) @name body: (_)) @class
(struct_specifier name: (type_identifier) @name body: (_)) @class
(union_specifier name: (type_identifier) @name body: (_)) @class
(enum_specifier name: (type_identifier) @name body: (_)) @class
(type_definition type: (_ !name body: (_)) declarator: (type_identifier) @name) @class
(function_definition declarator: ${C_DECLARATOR}) @function
(function_definition declarator: (_ ${C_DECLARATOR})) @function
(function_definition declarator: (pointer_declarator (pointer_declarator ${C_DECLARATOR}))) @function
(preproc_function_def name: (_) @name) @function
(base_class_clause [
  (type_identifier) @inherits
  (template_type name: (_) @inherits)
  (qualified_identifier name: (type_identifier) @inherits)])
(call_expression function: [
  (identifier) @call
  (template_function name: (_) @call)
  (field_expression argument: (_) @receiver field: (field_identifier) @call)
  (qualified_identifier scope: (_) @receiver name: (identifier) @call)])
(new_expression type: (type_identifier) @call)
(preproc_include path: (_) @source) @all
`,
};
